#include "tf-statistics.h"

static TfStatistics *
new_empty (guint64 best)
{
  TfStatistics *self = g_new (TfStatistics, 1);

  *self = (TfStatistics){
    .best = best,
    .scores = g_array_new (FALSE, FALSE, sizeof (TfSample)),
    .accuracies = g_array_new (FALSE, FALSE, sizeof (TfSample)),
  };
  for (TfFault fault = 0; fault < TF_N_FAULTS; fault++)
    self->habits[fault] =
        (TfHabit){ fault, .rates = g_array_new (FALSE, FALSE, sizeof (TfSample)) };

  return self;
}

void
tf_statistics_free (TfStatistics *self)
{
  g_array_unref (self->scores);
  g_array_unref (self->accuracies);
  for (guint i = 0; i < TF_N_FAULTS; i++)
    g_array_unref (self->habits[i].rates);
  g_free (self);
}

/* The best score goes by any result, but an abandoned start is no game. */
static gboolean
find_counted_result (const TfGameFilter *filter, const TfSummary *game, TfGameResult *result)
{
  return tf_game_filter_find_result (filter, game, result)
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
  if (game->review == TF_REVIEW_CURRENT
      && tf_game_info_get_standing (&game->info, &game->position) != TF_STANDING_COMPUTER
      && game->position.turn <= result->moves)
    add_review (self, game);
}

/* The record stands when its game is deleted, and should match the one on screen. It says nothing
 * of a narrower choice of games. */
static guint64
find_record (const TfCatalogue *catalogue, const TfGameFilter *filter)
{
  const guint index = tf_variant_index ((TfVariant){ filter->rules, filter->size });

  if (filter->kind != NULL || filter->strict || filter->starred || filter->since != 0)
    return 0;

  return filter->unaided ? catalogue->best_unaided_scores[index] : catalogue->best_scores[index];
}

TfStatistics *
tf_statistics_new (const TfCatalogue *catalogue, const TfGameFilter *filter)
{
  g_autoptr (TfStatistics) self = NULL;
  TfGameResult result;

  g_return_val_if_fail (filter->rules != NULL && filter->size.rows != 0, NULL);

  self = new_empty (find_record (catalogue, filter));
  for (guint i = 0; i < catalogue->games->len; i++)
    if (find_counted_result (filter, catalogue->games->pdata[i], &result))
      add_game (self, catalogue->games->pdata[i], &result);

  qsort (self->habits, TF_N_FAULTS, sizeof (TfHabit), compare_habits);
  return self->games > 0 ? g_steal_pointer (&self) : NULL;
}

static const TfSummary *
find_latest (const TfCatalogue *catalogue, const TfGameFilter *filter)
{
  TfGameResult result;

  for (guint i = catalogue->games->len; i-- > 0;)
    if (find_counted_result (filter, catalogue->games->pdata[i], &result))
      return catalogue->games->pdata[i];

  return NULL;
}

TfVariant
tf_statistics_suggest_variant (const TfCatalogue *catalogue, TfVariant wanted)
{
  const TfSummary *game = find_latest (catalogue, &(TfGameFilter){ wanted.rules, wanted.size });

  if (game == NULL)
    game = find_latest (catalogue, &(TfGameFilter){ 0 });

  return game != NULL ? tf_summary_get_variant (game) : wanted;
}
