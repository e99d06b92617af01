#pragma once

#include "tf-challenge.h"
#include "tf-library.h"

/* The daily challenges that have been played. Each day is named by its challenge's seed. */

/* Gives that day's challenge: resumed if it was begun, even if it was then deleted, and dealt if
 * not. */
TfLoader tf_daily_loader (TfLibrary *library, guint64 seed, guint64 today);

/* What became of each day's challenge, at the time of asking. */
typedef struct TfDailyLog TfDailyLog;

void tf_daily_log_async (TfLibrary *library, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data);
TfDailyLog *tf_daily_log_finish (TfLibrary *library, GAsyncResult *result, GError **error);
void tf_daily_log_free (TfDailyLog *self);

/* Returns NULL unless a move was made in that day's challenge. */
const TfSummary *tf_daily_log_find (const TfDailyLog *self, guint64 seed);

/* Whether a move was made in it, and it was not begun late. */
gboolean tf_daily_log_is_kept (const TfDailyLog *self, guint64 seed);

/* The days in a row that were kept, up to that day or the day before. */
guint tf_daily_log_count_streak (const TfDailyLog *self, guint64 seed);

typedef struct {
  guint n_played;
  guint longest_streak;
  /* By the player's own moves. */
  guint64 best_score;
  /* Unix time of the last move in any challenge, or 0. */
  gint64 last_played;
} TfDailyTotals;

TfDailyTotals tf_daily_log_add_up (const TfDailyLog *self);

/* For those who need only the streak. It gives 0 on an error too. */
void tf_daily_streak_async (TfLibrary *library, guint64 seed, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
guint tf_daily_streak_finish (TfLibrary *library, GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfDailyLog, tf_daily_log_free)
