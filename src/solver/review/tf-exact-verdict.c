#include "tf-exact-hint.h"
#include "tf-verdict.h"

#include <math.h>

static float
find_score_loss (const TfAdvice *advice, const TfRatedMove *move)
{
  return (float) MAX (0, 1 - move->outlook / advice->moves[0].outlook);
}

static TfStakes
weigh_stakes (const TfAdvice *advice, const TfRatedMove *played)
{
  double worst = 0;

  for (const TfRatedMove *move = advice->moves; move < advice->moves + advice->count; move++)
    worst = MAX (worst, find_score_loss (advice, move));

  return (TfStakes){ sqrt (worst), sqrt ((double) find_score_loss (advice, played)) };
}

/* Where the goal is far off or out of reach, the chance hardly moves, and the score shows a fault.
 */
static void
grade_by_chance_too (TfVerdict *verdict, const TfRatedMove *played)
{
  const float fall = MAX (0, verdict->advice.moves[0].chance - played->chance);
  const TfGrade grade = tf_grade_for_loss (TF_JUDGE_COACH, fall);

  /* The chance is the plainer figure, so it is shown for any move that is not blamed. */
  if (grade >= verdict->grade || verdict->grade == TF_GRADE_GOOD)
    verdict->judge = TF_JUDGE_COACH;

  if (grade >= verdict->grade) {
    verdict->loss = fall;
    verdict->grade = grade;
  }
}

TfVerdict
tf_verdict_from_table (const TfAdvice *advice, TfJudge judge, const TfRules *rules,
                       const TfBoard *board, TfDirection played)
{
  TfVerdict verdict = { *advice, TF_JUDGE_SOLVER };
  const TfRatedMove *move = NULL;

  if (judge == TF_JUDGE_COACH)
    tf_exact_make_hint (rules, board, &verdict.advice);
  else
    tf_exact_count_whole_game (rules, board, &verdict.advice);

  move = tf_advice_find (&verdict.advice, played);
  verdict.loss = find_score_loss (&verdict.advice, move);
  verdict.grade = tf_grade_for_loss (TF_JUDGE_SOLVER, verdict.loss);
  verdict.stakes = weigh_stakes (&verdict.advice, move);

  if (judge == TF_JUDGE_COACH)
    grade_by_chance_too (&verdict, move);
  if (advice->count == 1)
    verdict.grade = TF_GRADE_FORCED;
  if (verdict.grade >= TF_GRADE_INACCURACY)
    verdict.reason = tf_reason_find (rules, board, played, verdict.advice.moves[0].direction);

  return verdict;
}
