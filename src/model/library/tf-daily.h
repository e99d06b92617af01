#pragma once

#include "tf-library.h"

/* The daily challenge: one Classic 4x4 game for each date, with the origin DAILY. For today, pass
 * g_date_time_new_now_local(). */

/* The seed is the date in digits, like 20270102. */
guint64 tf_daily_seed (GDateTime *day);

/* Makes that day's challenge the current game: resumed if it was begun, and dealt if not. It ends
 * with tf_library_resume_finish(). */
void tf_daily_play_async (TfLibrary *library, GDateTime *day, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data);

/* Counts the days in a row on whose challenge a move was made, up to that day or the day before.
 * It gives 0 on an error too. */
void tf_daily_streak_async (TfLibrary *library, GDateTime *day, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
guint tf_daily_streak_finish (TfLibrary *library, GAsyncResult *result, GError **error);

/* "Streak: 3 days". */
char *tf_daily_describe_streak (guint streak);

/* Returns a short result to share, for a game with the origin DAILY. */
char *tf_daily_describe (const TfRecord *record, guint streak);
