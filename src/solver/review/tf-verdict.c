#include "tf-verdict.h"

#include "tf-loader.h"
#include "tf-push.h"
#include "tf-recipe.h"
#include "tf-survival.h"
#include "tf-uncoached.h"

#include <math.h>

/* The least loss of each grade. docs/review.md has the evidence. */
static const struct {
  float inaccuracy;
  float mistake;
  float blunder;
} least_losses[TF_N_JUDGES] = {
  [TF_JUDGE_COACH] = { 0.01F, TF_SETBACK, 0.1F },
  [TF_JUDGE_SOLVER] = { 0.01F, 0.05F, 0.2F },
};

/* Mirror images of one move differ only by rounding. */
#define ROUNDING_LOSS 1e-6F

/* Needless odds of losing at once are blamed, however little chance of the goal was left. */
#define INACCURATE_FATAL_ODDS 0.09F
#define BLUNDERING_FATAL_ODDS 0.49F

const char *
tf_grade_id (TfGrade grade)
{
  static const char *const ids[TF_N_GRADES] = { "pending",    "ungraded", "safe",
                                                "forced",     "best",     "good",
                                                "inaccuracy", "mistake",  "blunder" };

  return ids[grade];
}

TfGrade
tf_grade_for_loss (TfJudge judge, float loss)
{
  if (loss >= least_losses[judge].blunder)
    return TF_GRADE_BLUNDER;
  if (loss >= least_losses[judge].mistake)
    return TF_GRADE_MISTAKE;
  if (loss >= least_losses[judge].inaccuracy)
    return TF_GRADE_INACCURACY;

  return loss >= ROUNDING_LOSS ? TF_GRADE_GOOD : TF_GRADE_BEST;
}

static void
grade_as_solver (TfVerdict *verdict, TfDirection played)
{
  const TfAdvice *advice = &verdict->advice;

  verdict->judge = TF_JUDGE_SOLVER;
  verdict->loss = (float) (1 - tf_advice_find (advice, played)->outlook / advice->moves[0].outlook);
  verdict->grade = tf_grade_for_loss (TF_JUDGE_SOLVER, verdict->loss);
}

static void
grade_as_network (TfVerdict *verdict, const TfRules *rules, const TfBoard *board,
                  TfDirection played)
{
  const float bias = tf_network_source_find (rules, board->size, TF_NO_GOAL)->bias;

  grade_as_solver (verdict, played);
  if (verdict->grade == TF_GRADE_BEST)
    return;

  verdict->loss =
      MAX (0, verdict->loss - bias * (float) (1 - verdict->advice.moves[0].outlook / TF_HORIZON));
  verdict->grade = MAX (TF_GRADE_GOOD, tf_grade_for_loss (TF_JUDGE_SOLVER, verdict->loss));
}

/* A rule of thumb is no ground for praise or blame, so both need a real risk of losing behind them.
 * Moves are measured against the hint, which is then never blamed for keeping a corner. */
static void
grade_estimate (TfVerdict *verdict, const TfRules *rules, const TfBoard *board, TfDirection played)
{
  const TfRisk risk = tf_survival_sum_up (&verdict->advice, rules);
  const TfRatedMove *hint = &verdict->advice.moves[0];
  float survival = 0;

  tf_uncoached_order (rules, board, &verdict->advice);
  grade_as_solver (verdict, played);
  survival = tf_advice_find (&verdict->advice, played)->survival;

  if (risk != TF_RISK_FOUND) {
    verdict->loss = 0;
    verdict->grade = risk == TF_RISK_NONE ? TF_GRADE_SAFE : TF_GRADE_UNGRADED;
  } else if (verdict->grade != TF_GRADE_BEST) {
    const float risk_taken = survival < hint->survival ? 1 - survival / hint->survival : 0;

    verdict->loss = MIN (verdict->loss, risk_taken);
    verdict->grade = MAX (TF_GRADE_GOOD, tf_grade_for_loss (TF_JUDGE_SOLVER, verdict->loss));
  }
}

static void
grade_as_coach (TfVerdict *verdict, const TfRules *rules, const TfBoard *board,
                const TfRatedMove *played)
{
  const TfRatedMove *best = &verdict->advice.moves[0];
  const float leniency = tf_recipe_find (rules, board->size, verdict->advice.goal)->leniency;
  const float fatal_odds = tf_push_find_fatal_odds (rules, board, played->direction)
                           - tf_push_find_fatal_odds (rules, board, best->direction);

  verdict->judge = TF_JUDGE_COACH;
  verdict->loss = MAX (0, best->chance - played->chance);
  verdict->grade = tf_grade_for_loss (TF_JUDGE_COACH, verdict->loss);
  if (verdict->grade != TF_GRADE_BLUNDER) {
    const TfGrade grade = tf_grade_for_loss (TF_JUDGE_COACH, verdict->loss / leniency);

    verdict->grade = MIN (grade, TF_GRADE_MISTAKE);
  }

  if (fatal_odds >= BLUNDERING_FATAL_ODDS)
    verdict->grade = TF_GRADE_BLUNDER;
  else if (fatal_odds >= INACCURATE_FATAL_ODDS)
    verdict->grade = MAX (verdict->grade, TF_GRADE_INACCURACY);
  else if (played->outlook < best->outlook * (1 - ROUNDING_LOSS))
    verdict->grade = MAX (verdict->grade, TF_GRADE_GOOD);
}

/* Accuracy is the solver's to measure under either judge, because the coach knows only corner play.
 * Safe moves count too: a rule of thumb that cannot blame one move still tells much over a game.
 * Square roots keep one fatal move from outweighing a whole game. */
static TfStakes
weigh_stakes (const TfRules *rules, TfSize size, const TfAdvice *advice, const TfRatedMove *played)
{
  double best = played->outlook;
  double worst = played->outlook;
  double doubt = 0;

  for (guint i = 0; i < advice->count; i++) {
    best = MAX (best, advice->moves[i].outlook);
    worst = MIN (worst, advice->moves[i].outlook);
  }

  if (advice->basis == TF_BASIS_NETWORK)
    doubt = tf_network_source_find (rules, size, TF_NO_GOAL)->doubt * (1 - best / TF_HORIZON);

  return (TfStakes){ sqrt (1 - worst / best), sqrt (MAX (0, 1 - played->outlook / best - doubt)) };
}

TfVerdict
tf_review_judge (TfCoach *coach, TfJudge judge, const TfRules *rules, const TfBoard *board,
                 TfDirection played, TfLevel level)
{
  const gboolean coached = judge == TF_JUDGE_COACH && tf_coach_knows (coach, rules, board);
  TfVerdict verdict = { coached ? tf_coach_advise (coach, rules, board, level)
                                : tf_solver_examine (tf_coach_get_solver (coach), rules, board,
                                                     level, played) };
  const TfRatedMove *move = tf_advice_find (&verdict.advice, played);

  g_return_val_if_fail (move != NULL, verdict);

  if (verdict.advice.basis == TF_BASIS_TABLE)
    return tf_verdict_from_table (&verdict.advice, judge, rules, board, played);

  verdict.stakes = weigh_stakes (rules, board->size, &verdict.advice, move);

  if (coached) {
    grade_as_coach (&verdict, rules, board, move);
  } else {
    tf_coach_add_chances (coach, rules, board, &verdict.advice);
    if (verdict.advice.basis == TF_BASIS_ESTIMATE)
      grade_estimate (&verdict, rules, board, played);
    else if (verdict.advice.basis == TF_BASIS_NETWORK)
      grade_as_network (&verdict, rules, board, played);
    else
      grade_as_solver (&verdict, played);
  }

  if (verdict.advice.count == 1)
    verdict.grade = TF_GRADE_FORCED;
  if (verdict.grade >= TF_GRADE_INACCURACY)
    verdict.reason = tf_reason_find (rules, board, played, verdict.advice.moves[0].direction);

  return verdict;
}
