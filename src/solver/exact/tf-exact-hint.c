#include "tf-exact-hint.h"

/* Chances that differ by less than this share differ only by rounding. */
#define ROUNDING 1e-6

/* A move is as fine as the hint if it costs less than this, in chance and as a share of the score.
 */
#define FINE_LOSS 0.001

void
tf_exact_count_whole_game (const TfRules *rules, const TfBoard *board, TfAdvice *advice)
{
  const TfBoard empty = { board->size };
  guint64 merged_sum = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    if (board->cells[cell] > 0)
      merged_sum += (board->cells[cell] - 1) * tf_rank_value (board->cells[cell]);

  for (guint i = 0; i < advice->count; i++)
    advice->moves[i].outlook += (double) tf_rules_score (rules, &empty, merged_sum);
}

void
tf_exact_make_hint (const TfRules *rules, const TfBoard *board, TfAdvice *advice)
{
  TfRatedMove *const first = advice->moves;
  TfRatedMove *const end = first + advice->count;
  double merits[TF_N_DIRECTIONS] = { 0 };
  double best = 0;

  tf_exact_count_whole_game (rules, board, advice);

  for (const TfRatedMove *move = first; move < end; move++)
    best = MAX (best, move->chance);
  for (const TfRatedMove *move = first; move < end; move++)
    merits[move->direction] = MIN (move->chance, best * (1 - ROUNDING));

  tf_advice_reorder (advice, merits);
  for (TfRatedMove *move = first; move < end; move++)
    move->fine = MAX (first->chance - move->chance, 1 - move->outlook / first->outlook) < FINE_LOSS;
}
