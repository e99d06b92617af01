#include "tf-exhaustive.h"

#include "tf-odds.h"

double
tf_exhaustive_rate (TfExhaustive *self, const TfBoard *board, TfDirection direction)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  TfBoard slid = *board;
  TfSlide slide;
  double moves = 1;

  if (!tf_rules_push (self->rules, &slid, direction, &slide))
    return 0;

  for (guint i = tf_odds_list (self->rules, &slid, direction, outcomes); i-- > 0;) {
    TfBoard next = slid;

    tf_arrivals_place (&outcomes[i].arrivals, &next);
    moves += outcomes[i].chance * tf_exhaustive_rate_best (self, &next);
  }

  return moves;
}

double
tf_exhaustive_rate_best (TfExhaustive *self, const TfBoard *board)
{
  g_autofree char *key = tf_board_to_string (board);
  const double *known = NULL;
  double best = 0;

  if (self->known == NULL)
    self->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  known = g_hash_table_lookup (self->known, key);
  if (known != NULL)
    return *known;

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const double moves = tf_exhaustive_rate (self, board, direction);

    best = MAX (best, moves);
  }

  g_hash_table_insert (self->known, g_steal_pointer (&key), g_memdup2 (&best, sizeof best));
  return best;
}

void
tf_exhaustive_clear (TfExhaustive *self)
{
  g_clear_pointer (&self->known, g_hash_table_unref);
}
