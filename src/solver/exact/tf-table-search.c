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

#define KNOWN_PER_BLOCK 1024

typedef struct {
  const TfTable *table;
  guint n_expanded;
  /* A set of Known, which lie in the blocks. */
  GHashTable *known;
  GPtrArray *blocks;
  /* A TfForks for each depth. A line may be hundreds of moves long, too much for a thread's stack.
   */
  GPtrArray *forks;
} Search;

static void
search_clear (Search *search)
{
  g_hash_table_unref (search->known);
  g_ptr_array_unref (search->blocks);
  g_ptr_array_unref (search->forks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* Returns a piece of memory by its number, and makes it if it is the next. */
static gpointer
get_piece (GPtrArray *pieces, guint index, gsize size)
{
  if (index == pieces->len)
    g_ptr_array_add (pieces, g_malloc (size));

  return pieces->pdata[index];
}

static void
remember (Search *search, Known position)
{
  const guint count = g_hash_table_size (search->known);
  Known *block =
      get_piece (search->blocks, count / KNOWN_PER_BLOCK, sizeof (Known[KNOWN_PER_BLOCK]));

  block[count % KNOWN_PER_BLOCK] = position;
  g_hash_table_add (search->known, &block[count % KNOWN_PER_BLOCK]);
}

static gboolean
find_worth (Search *search, guint depth, guint layer, TfStep *step, guint limit)
{
  const TfSmallGame *game = tf_table_get_game (search->table);
  const guint64 position = (guint64) layer << 32 | step->key;
  const Known *known = g_hash_table_lookup (search->known, &position);
  const TfWorth *worth =
      known != NULL ? &known->worth : tf_table_find (search->table, layer, step->key);
  TfForks *forks = NULL;

  if (worth != NULL) {
    step->worth = *worth;
    return TRUE;
  }

  if (limit == NO_LIMIT && tf_table_keeps_layer (game, layer))
    limit = search->n_expanded + MOST_EXPANDED;
  if (++search->n_expanded > limit)
    return FALSE;

  forks = get_piece (search->forks, depth, sizeof *forks);
  tf_small_game_expand (game, layer, step->key, forks);
  for (TfFork *fork = forks->forks; fork < forks->forks + forks->count; fork++)
    for (guint i = 0; i < fork->n_steps; i++)
      if (!find_worth (search, depth + 1, fork->layer, &fork->steps[i], limit))
        return FALSE;

  step->worth = tf_forks_weigh (forks);
  remember (search, (Known){ position, step->worth });
  return TRUE;
}

gboolean
tf_table_advise (const TfTable *table, const TfBoard *board, TfAdvice *advice)
{
  g_auto (Search) search = { .table = table,
                             .known = g_hash_table_new (g_int64_hash, g_int64_equal),
                             .blocks = g_ptr_array_new_with_free_func (g_free),
                             .forks = g_ptr_array_new_with_free_func (g_free) };
  guint layer = 0;

  if (!tf_small_game_find_layer (board, &layer))
    return FALSE;

  *advice = (TfAdvice){ .basis = TF_BASIS_TABLE,
                        .goal = tf_goal_after (tf_small_game_get_rules (tf_table_get_game (table)),
                                               board->size, tf_board_highest (board)) };

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    TfStep step;
    TfWorth worth;

    if (!tf_small_game_push (tf_table_get_game (table), board, direction, &step))
      continue;
    if (!find_worth (&search, 0, layer, &step, NO_LIMIT))
      return FALSE;

    worth = tf_step_weigh (&step);
    tf_advice_add (
        advice,
        (TfRatedMove){ .direction = direction, .outlook = worth.score, .chance = worth.chance });
  }

  return TRUE;
}
