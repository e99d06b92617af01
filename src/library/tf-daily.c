#include "tf-daily.h"

#include "tf-library-task.h"

/* Returns the summary of each challenge that was begun, deleted or not, by its seed. */
static GHashTable *
list_challenges (TfStore *store, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) games = tf_store_list (store, cancellable, error);
  GHashTable *challenges = NULL;

  if (games == NULL)
    return NULL;

  /* Two computers may each have begun a day's challenge. The one played last stands for both. */
  g_array_sort (games, (GCompareFunc) tf_summary_compare_played);
  challenges = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  for (guint i = 0; i < games->len; i++) {
    const TfSummary *game = &g_array_index (games, TfSummary, i);

    if ((tf_summary_get_kind (game).counts_for & TF_COUNTS_FOR_STREAK)
        && !tf_game_info_is_untouched (&game->info, game->position.board.size, game->length)) {
      TfSummary *copy = g_memdup2 (game, sizeof *game);

      g_hash_table_replace (challenges, &copy->seed, copy);
    }
  }

  return challenges;
}

static TfRecord *
load_challenge (const TfLibrarySource *source, TfLoading *loading, GError **error)
{
  g_autoptr (GHashTable) challenges = list_challenges (source->store, loading->cancellable, error);
  const TfSummary *begun = NULL;

  if (challenges == NULL)
    return NULL;

  begun = g_hash_table_lookup (challenges, &source->argument);
  return begun != NULL ? tf_store_resume (source->store, begun->id, loading, error)
                       : tf_challenge_deal ((guint64) source->argument);
}

TfLoader
tf_daily_loader (TfLibrary *library, guint64 seed)
{
  return tf_library_make_loader (library, load_challenge, (gint64) seed, 0);
}

static gboolean
has_move (GHashTable *challenges, guint64 seed)
{
  const TfSummary *game = g_hash_table_lookup (challenges, &seed);

  return game != NULL && (game->length > 0 || game->info.own.moves > 0);
}

static gpointer
count_streak (TfStore *store, gint64 today, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) challenges = list_challenges (store, cancellable, error);
  guint64 seed = (guint64) today;
  guint streak = 0;

  if (challenges == NULL)
    return NULL;

  /* A streak is not broken while there is still time to play. */
  if (!has_move (challenges, seed))
    seed = tf_challenge_seed_before (seed);
  for (; has_move (challenges, seed); seed = tf_challenge_seed_before (seed))
    streak++;

  return GUINT_TO_POINTER (streak);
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
