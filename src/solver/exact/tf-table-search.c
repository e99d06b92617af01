#include "tf-table-search.h"

#include "tf-loader.h"

/* How many positions to expand for one that a band lacks. It is far more than a dealt game can
 * need, so that most typed boards find their way into the table. */
#define MOST_EXPANDED (40 * TF_TABLE_MOST_EFFORT)
#define NO_LIMIT G_MAXUINT

typedef struct {
  /* The layer and the key. It comes first, for g_int64_hash(). */
  guint64 position;
  TfWorth worth;
} Known;

typedef struct {
  const TfTable *table;
  /* A set of Known. */
  GHashTable *known;
  guint n_expanded;
} Search;

static gboolean
find_worth (Search *search, guint layer, TfStep *step, guint limit)
{
  const TfSmallGame *game = tf_table_get_game (search->table);
  Known position = { (guint64) layer << 32 | step->key };
  const Known *known = g_hash_table_lookup (search->known, &position);
  const TfWorth *worth =
      known != NULL ? &known->worth : tf_table_find (search->table, layer, step->key);
  /* A line may be hundreds of moves long, which is too many of these for a thread's stack. */
  g_autofree TfForks *forks = NULL;

  if (worth != NULL) {
    step->worth = *worth;
    return TRUE;
  }

  if (limit == NO_LIMIT && tf_table_keeps_layer (game, layer))
    limit = search->n_expanded + MOST_EXPANDED;
  if (++search->n_expanded > limit)
    return FALSE;

  forks = g_new (TfForks, 1);
  tf_small_game_expand (game, layer, step->key, forks);
  for (TfFork *fork = forks->forks; fork < forks->forks + forks->count; fork++)
    for (guint i = 0; i < fork->n_steps; i++)
      if (!find_worth (search, fork->layer, &fork->steps[i], limit))
        return FALSE;

  step->worth = position.worth = tf_forks_weigh (forks);
  g_hash_table_add (search->known, g_memdup2 (&position, sizeof position));
  return TRUE;
}

gboolean
tf_table_advise (const TfTable *table, const TfBoard *board, TfAdvice *advice)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Search search = { table, known };
  guint layer = 0;

  if (!tf_small_game_find_layer (board, &layer))
    return FALSE;

  *advice = (TfAdvice){ .basis = TF_BASIS_TABLE,
                        .goal = tf_goal_after (board->size, tf_board_highest (board)) };

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    TfStep step;
    TfWorth worth;

    if (!tf_small_game_push (tf_table_get_game (table), board, direction, &step))
      continue;
    if (!find_worth (&search, layer, &step, NO_LIMIT))
      return FALSE;

    worth = tf_step_weigh (&step);
    tf_advice_add (
        advice,
        (TfRatedMove){ .direction = direction, .outlook = worth.score, .chance = worth.chance });
  }

  return TRUE;
}
