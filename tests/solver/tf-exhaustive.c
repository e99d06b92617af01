#include "tf-exhaustive.h"

#include "tf-odds.h"

/* The board comes first, so that this is its own key. */
typedef struct {
  TfBoard board;
  double worth;
} Known;

static guint
hash_board (const TfBoard *board)
{
  guint hash = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    hash = hash * 31 + board->cells[cell];

  return hash;
}

static double
rate_slide (const TfExhaustive *self, const TfSlide *slide)
{
  if (self->aim == TF_AIM_SCORE && self->rules->scoring == TF_SCORING_MERGES)
    return (double) slide->merged_sum;

  return self->aim == TF_AIM_MOVES;
}

static double
rate_end (const TfExhaustive *self, const TfBoard *board)
{
  if (self->aim == TF_AIM_SCORE)
    return (double) tf_rules_score (self->rules, board, 0);

  return self->aim == TF_AIM_GOAL && tf_board_highest (board) >= self->goal;
}

double
tf_exhaustive_rate (TfExhaustive *self, const TfBoard *board, TfDirection direction)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  TfBoard slid = *board;
  TfSlide slide;
  double worth = 0;

  if (!tf_rules_push (self->rules, &slid, direction, &slide))
    return 0;

  worth = rate_slide (self, &slide);
  for (guint i = tf_odds_list (self->rules, &slid, direction, outcomes); i-- > 0;) {
    TfBoard next = slid;

    tf_arrivals_place (&outcomes[i].arrivals, &next);
    worth += outcomes[i].chance * tf_exhaustive_rate_best (self, &next);
  }

  return worth;
}

double
tf_exhaustive_rate_best (TfExhaustive *self, const TfBoard *board)
{
  const Known *known = NULL;
  double best = 0;

  if (self->known == NULL)
    self->known =
        g_hash_table_new_full ((GHashFunc) hash_board, (GEqualFunc) tf_board_equal, g_free, NULL);

  known = g_hash_table_lookup (self->known, board);
  if (known != NULL)
    return known->worth;

  if (tf_board_is_over (board))
    best = rate_end (self, board);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const double worth = tf_exhaustive_rate (self, board, direction);

    best = MAX (best, worth);
  }

  g_hash_table_add (self->known, g_memdup2 (&(Known){ *board, best }, sizeof (Known)));
  return best;
}

void
tf_exhaustive_clear (TfExhaustive *self)
{
  g_clear_pointer (&self->known, g_hash_table_unref);
}
