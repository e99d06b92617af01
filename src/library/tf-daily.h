#pragma once

#include "tf-challenge.h"
#include "tf-library.h"

/* The daily challenges that have been played. Each day is named by its challenge's seed. */

/* Gives that day's challenge: resumed if it was begun, even if it was then deleted, and dealt if
 * not. */
TfLoader tf_daily_loader (TfLibrary *library, guint64 seed);

/* Counts the days in a row on whose challenge a move was made, up to that day or the day before.
 * It gives 0 on an error too. */
void tf_daily_streak_async (TfLibrary *library, guint64 seed, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
guint tf_daily_streak_finish (TfLibrary *library, GAsyncResult *result, GError **error);
