#include "tf-statistics.h"

#include "tf-library-task.h"

static TfStatistics *
statistics_new (TfVariant variant, guint64 best)
{
  TfStatistics *self = g_new (TfStatistics, 1);

  *self = (TfStatistics){
    .variant = variant,
    .best = best,
    .scores = g_array_new (FALSE, FALSE, sizeof (TfSample)),
    .accuracies = g_array_new (FALSE, FALSE, sizeof (TfSample)),
  };
  for (TfFault fault = 0; fault < TF_N_FAULTS; fault++)
    self->habits[fault] =
        (TfHabit){ fault, .rates = g_array_new (FALSE, FALSE, sizeof (TfSample)) };

  return self;
}

static void
statistics_free (TfStatistics *self)
{
  g_array_unref (self->scores);
  g_array_unref (self->accuracies);
  for (guint i = 0; i < TF_N_FAULTS; i++)
    g_array_unref (self->habits[i].rates);
  g_free (self);
}

/* The best score goes by any result, but an abandoned start is no game. */
static gboolean
is_game (const TfSummary *game, const TfGameResult *result)
{
  return tf_summary_is_listed (game)
         && (result->moves > TF_FEW_MOVES || result->over
             || result->tile >= tf_summary_get_kind (game).goal);
}

static void
add_review (TfStatistics *self, const TfSummary *game)
{
  const TfSample accuracy = { game->played, game->accuracy };

  if (game->accuracy != TF_NO_ACCURACY)
    g_array_append_val (self->accuracies, accuracy);

  for (TfFault fault = TF_FAULT_NONE + 1; fault < TF_N_FAULTS; fault++) {
    const TfSample rate = { game->played,
                            1000.0 * game->faults[fault] / MAX (game->position.turn, 1) };

    self->habits[fault].count += game->faults[fault];
    g_array_append_val (self->habits[fault].rates, rate);
  }
}

static int
compare_habits (const void *first, const void *second)
{
  const TfHabit *a = first;
  const TfHabit *b = second;

  return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                              : (int) a->fault - (int) b->fault;
}

static void
sort_habits (TfStatistics *self, gpointer unused)
{
  qsort (self->habits, TF_N_FAULTS, sizeof (TfHabit), compare_habits);
}

static void
add_game (TfStatistics *self, const TfSummary *game, const TfGameResult *result)
{
  const gboolean won = result->tile >= tf_summary_get_kind (game).goal;
  const TfSample score = { game->played, (double) result->score };

  self->games++;
  self->wins += won;
  self->losses += result->over && !won;
  self->best = MAX (self->best, result->score);
  self->mean += (score.value - self->mean) / self->games;
  self->highest_tiles[result->tile]++;

  g_array_append_val (self->scores, score);
  /* A review covers every move up to the cursor, and all of those must belong to the result. */
  if (game->review == TF_REVIEW_CURRENT && tf_summary_is_own (game)
      && game->position.turn <= result->moves)
    add_review (self, game);
}

static int
compare_variants (TfStatistics *const *a, TfStatistics *const *b)
{
  return (int) tf_variant_index ((*a)->variant) - (int) tf_variant_index ((*b)->variant);
}

static GPtrArray *
tally (const GArray *games, TfStatisticsScope scope, const TfBest bests[TF_N_VARIANTS])
{
  GPtrArray *variants = g_ptr_array_new_with_free_func ((GDestroyNotify) statistics_free);
  TfStatistics *by_variant[TF_N_VARIANTS] = { NULL };
  const gboolean unaided = scope == TF_STATISTICS_WITHOUT_HELP;

  for (guint i = 0; i < games->len; i++) {
    const TfSummary *game = &g_array_index (games, TfSummary, i);
    const TfVariant variant = tf_summary_get_variant (game);
    const guint index = tf_variant_index (variant);
    const TfGameResult *result = unaided ? &game->info.unaided : &game->info.own;

    if (!is_game (game, result))
      continue;

    if (by_variant[index] == NULL) {
      by_variant[index] =
          statistics_new (variant, unaided ? bests[index].unaided_score : bests[index].score);
      g_ptr_array_add (variants, by_variant[index]);
    }
    add_game (by_variant[index], game, result);
  }

  g_ptr_array_foreach (variants, (GFunc) sort_habits, NULL);
  g_ptr_array_sort (variants, (GCompareFunc) compare_variants);
  return variants;
}

static GPtrArray *
gather (TfStore *store, gint64 scope, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) games = tf_store_list (store, cancellable, error);
  TfBest bests[TF_N_VARIANTS] = { 0 };

  /* The record stands when its game is deleted, and should match the one on screen. */
  if (games == NULL
      || !tf_store_read (store, (TfSqlFunc) tf_game_table_read_bests, bests, cancellable, error))
    return NULL;

  g_array_sort (games, (GCompareFunc) tf_summary_compare_played);
  return tally (games, (TfStatisticsScope) scope, bests);
}

void
tf_statistics_query_async (TfLibrary *library, TfStatisticsScope scope, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  const TfQuery query = { tf_statistics_query_async, (TfQueryFunc) gather,
                          (GDestroyNotify) g_ptr_array_unref, scope };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

GPtrArray *
tf_statistics_query_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_query_finish (library, result, tf_statistics_query_async, error);
}
