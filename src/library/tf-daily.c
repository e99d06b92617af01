#include "tf-daily.h"

#include "tf-library-task.h"

/* The last day that has a day after it. */
#define LAST_SEED 99991230

/* A loader has one argument, which holds two dates side by side. */
#define DATE_SCALE 100000000

typedef struct {
  /* Two computers may each have begun a day's challenge. The one played last stands for both. */
  TfSummary game;
  gboolean kept;
} Day;

struct TfDailyLog {
  /* Of Day by seed, for each challenge that was begun, deleted or not. */
  GHashTable *days;
};

static gboolean
has_move (const TfSummary *game)
{
  return game->length > 0 || game->info.own.moves > 0;
}

static void
add_challenge (TfDailyLog *self, const TfSummary *game)
{
  Day *day = g_hash_table_lookup (self->days, &game->seed);

  if (day == NULL) {
    day = g_memdup2 (&(Day){ *game }, sizeof *day);
    g_hash_table_insert (self->days, &day->game.seed, day);
  } else if (tf_summary_compare_played (game, &day->game) > 0) {
    day->game = *game;
  }

  day->kept |= has_move (game) && !game->info.late;
}

static TfDailyLog *
read_log (TfStore *store, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) games = tf_store_list (store, cancellable, error);
  TfDailyLog *self = NULL;

  if (games == NULL)
    return NULL;

  self = g_new (TfDailyLog, 1);
  self->days = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  for (guint i = 0; i < games->len; i++) {
    const TfSummary *game = &g_array_index (games, TfSummary, i);

    /* A damaged library may hold a seed that is no date. */
    if ((tf_summary_get_kind (game).counts_for & TF_COUNTS_FOR_STREAK)
        && tf_challenge_is_due (game->seed, LAST_SEED)
        && !tf_game_info_is_untouched (&game->info, game->position.board.size, game->length))
      add_challenge (self, game);
  }

  return self;
}

void
tf_daily_log_free (TfDailyLog *self)
{
  g_hash_table_unref (self->days);
  g_free (self);
}

static TfRecord *
load_challenge (const TfLibrarySource *source, TfLoading *loading, GError **error)
{
  g_autoptr (TfDailyLog) log = read_log (source->store, loading->cancellable, error);
  const guint64 seed = (guint64) source->argument / DATE_SCALE;
  const guint64 today = (guint64) source->argument % DATE_SCALE;
  const Day *begun = NULL;

  if (log == NULL)
    return NULL;

  /* A hint that was asked for on the day does not hold its place in a streak. */
  begun = g_hash_table_lookup (log->days, &seed);
  if (begun == NULL || (seed < today && !has_move (&begun->game) && !begun->game.info.late))
    return tf_challenge_deal (seed, today);

  return tf_store_resume (source->store, begun->game.id, loading, error);
}

TfLoader
tf_daily_loader (TfLibrary *library, guint64 seed, guint64 today)
{
  return tf_library_make_loader (library, load_challenge, (gint64) (seed * DATE_SCALE + today), 0);
}

const TfSummary *
tf_daily_log_find (const TfDailyLog *self, guint64 seed)
{
  const Day *day = g_hash_table_lookup (self->days, &seed);

  return day != NULL && has_move (&day->game) ? &day->game : NULL;
}

gboolean
tf_daily_log_is_kept (const TfDailyLog *self, guint64 seed)
{
  const Day *day = g_hash_table_lookup (self->days, &seed);

  return day != NULL && day->kept;
}

guint
tf_daily_log_count_streak (const TfDailyLog *self, guint64 seed)
{
  guint streak = 0;

  /* A streak is not broken while there is still time to play. */
  if (!tf_daily_log_is_kept (self, seed))
    seed = tf_challenge_add_days (seed, -1);
  for (; tf_daily_log_is_kept (self, seed); seed = tf_challenge_add_days (seed, -1))
    streak++;

  return streak;
}

TfDailyTotals
tf_daily_log_add_up (const TfDailyLog *self)
{
  TfDailyTotals totals = { 0 };
  GHashTableIter days;
  const Day *day = NULL;

  g_hash_table_iter_init (&days, self->days);
  while (g_hash_table_iter_next (&days, NULL, (gpointer *) &day)) {
    const TfSummary *game = &day->game;

    if (day->kept && !tf_daily_log_is_kept (self, tf_challenge_add_days (game->seed, 1))) {
      const guint streak = tf_daily_log_count_streak (self, game->seed);

      totals.longest_streak = MAX (totals.longest_streak, streak);
    }

    if (has_move (game)) {
      totals.n_played++;
      totals.best_score = MAX (totals.best_score, game->info.own.score);
      totals.last_played = MAX (totals.last_played, game->played);
    }
  }

  return totals;
}

static gpointer
query_log (TfStore *store, gint64 unused, GCancellable *cancellable, GError **error)
{
  return read_log (store, cancellable, error);
}

void
tf_daily_log_async (TfLibrary *library, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  const TfQuery query = { tf_daily_log_async, query_log, (GDestroyNotify) tf_daily_log_free };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

TfDailyLog *
tf_daily_log_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_query_finish (library, result, tf_daily_log_async, error);
}

static gpointer
count_streak (TfStore *store, gint64 seed, GCancellable *cancellable, GError **error)
{
  g_autoptr (TfDailyLog) log = read_log (store, cancellable, error);

  return GUINT_TO_POINTER (log != NULL ? tf_daily_log_count_streak (log, (guint64) seed) : 0);
}

void
tf_daily_streak_async (TfLibrary *library, guint64 seed, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  const TfQuery query = { tf_daily_streak_async, count_streak, NULL, (gint64) seed };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

guint
tf_daily_streak_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return GPOINTER_TO_UINT (tf_library_query_finish (library, result, tf_daily_streak_async, error));
}
