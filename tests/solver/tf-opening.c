#include "tf-opening.h"

#include "tf-odds.h"

static void
add_deals (TfSolver *solver, const TfBoard *board, guint n_tiles, double share, double sums[2])
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  TfAdvice advice;
  float chance = 0;

  if (n_tiles > 0) {
    for (guint i = tf_odds_list (TF_CLASSIC, board, TF_LEFT, outcomes); i-- > 0;) {
      TfBoard dealt = *board;

      tf_arrivals_place (&outcomes[i].arrivals, &dealt);
      add_deals (solver, &dealt, n_tiles - 1, share * outcomes[i].chance, sums);
    }
    return;
  }

  advice = tf_solver_advise (solver, TF_CLASSIC, board, TF_LEVEL_QUICK);
  g_assert_cmpint (advice.basis, ==, TF_BASIS_TABLE);
  for (guint i = 0; i < advice.count; i++)
    chance = MAX (chance, advice.moves[i].chance);

  sums[0] += share * advice.moves[0].outlook;
  sums[1] += share * chance;
}

TfWorth
tf_opening_rate (TfSolver *solver, TfSize size)
{
  double sums[2] = { 0 };

  add_deals (solver, &(TfBoard){ size }, TF_CLASSIC->starting_tiles, 1, sums);
  return (TfWorth){ (float) sums[0], (float) sums[1] };
}
