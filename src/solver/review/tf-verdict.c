#include "tf-verdict.h"

#include "tf-odds.h"

#include <math.h>

/* The least loss of each grade. docs/review.md has the evidence. */
#define INACCURACY_LOSS 0.01F
#define MISTAKE_LOSS 0.05F
#define BLUNDER_LOSS 0.2F

/* Below this, exact values too often side with a move that an estimate would blame. */
#define LEAST_SHOWN_LOSS 0.1F

/* Mirror images of one move differ only by rounding. */
#define ROUNDING_LOSS 1e-6F

/* Mistakes this close together are one story, and only the worst of them is a turning point. */
#define TURNING_POINT_SPACING 6

#define ACCURACY_MOVES 100

/* One chance in four, and a little for rounding. */
#define UNLIKELY 0.251

const char *
tf_grade_id (TfGrade grade)
{
  static const char *const ids[TF_N_GRADES] = { "pending", "ungraded",   "forced",  "best",
                                                "good",    "inaccuracy", "mistake", "blunder" };

  return ids[grade];
}

TfGrade
tf_grade_for_loss (float loss)
{
  if (loss >= BLUNDER_LOSS)
    return TF_GRADE_BLUNDER;
  if (loss >= MISTAKE_LOSS)
    return TF_GRADE_MISTAKE;
  if (loss >= INACCURACY_LOSS)
    return TF_GRADE_INACCURACY;

  return loss >= ROUNDING_LOSS ? TF_GRADE_GOOD : TF_GRADE_BEST;
}

/* A rule of thumb is no ground for blame, so an estimate needs a real risk of losing behind it. */
static TfGrade
grade_estimate (const TfRatedMove *best, const TfRatedMove *played, float loss)
{
  const float risk_taken = best->survival > 0 ? 1 - played->survival / best->survival : 0;
  const float shown_loss = MIN (loss, risk_taken);

  if (loss < ROUNDING_LOSS)
    return TF_GRADE_BEST;

  return shown_loss >= LEAST_SHOWN_LOSS ? tf_grade_for_loss (shown_loss) : TF_GRADE_UNGRADED;
}

TfVerdict
tf_review_grade (const TfAdvice *advice, TfDirection played)
{
  TfVerdict verdict = { *advice };
  const TfRatedMove *best = &advice->moves[0];
  const TfRatedMove *move = tf_advice_find (advice, played);

  g_return_val_if_fail (move != NULL, verdict);

  verdict.loss = (float) (1 - move->outlook / best->outlook);
  if (advice->count == 1)
    verdict.grade = TF_GRADE_FORCED;
  else if (advice->basis == TF_BASIS_ESTIMATE)
    verdict.grade = grade_estimate (best, move, verdict.loss);
  else
    verdict.grade = tf_grade_for_loss (verdict.loss);

  return verdict;
}

TfVerdict
tf_review_judge (TfSolver *solver, const TfRules *rules, const TfBoard *board, TfDirection played,
                 TfLevel level)
{
  const TfAdvice advice = tf_solver_examine (solver, rules, board, level, played);

  return tf_review_grade (&advice, played);
}

static gboolean
is_worst_nearby (const TfVerdict *verdicts, guint count, guint index)
{
  const guint end = MIN (index + TURNING_POINT_SPACING, count);

  for (guint i = index - MIN (index, TURNING_POINT_SPACING - 1); i < end; i++) {
    const gboolean worse = i < index ? verdicts[i].loss >= verdicts[index].loss
                                     : verdicts[i].loss > verdicts[index].loss;

    if (worse && verdicts[i].grade >= TF_GRADE_MISTAKE)
      return FALSE;
  }

  return TRUE;
}

/* Adds a turning point at the end; if that makes too many, the mildest goes. */
static void
add_turning_point (TfReviewSummary *summary, const TfVerdict *verdicts, guint index)
{
  guint *points = summary->turning_points;
  guint mildest = 0;

  if (summary->n_turning_points == TF_MAX_TURNING_POINTS) {
    for (guint i = 1; i < TF_MAX_TURNING_POINTS; i++)
      if (verdicts[points[i]].loss < verdicts[points[mildest]].loss)
        mildest = i;

    if (verdicts[index].loss <= verdicts[points[mildest]].loss)
      return;

    summary->n_turning_points--;
    for (guint i = mildest; i < summary->n_turning_points; i++)
      points[i] = points[i + 1];
  }

  points[summary->n_turning_points++] = index;
}

TfReviewSummary
tf_review_summarise (const TfVerdict *verdicts, guint count)
{
  TfReviewSummary summary = { 0 };
  guint n_graded = 0;
  double losses = 0;

  for (guint i = 0; i < count; i++) {
    const TfGrade grade = verdicts[i].grade;

    summary.counts[grade]++;
    if (grade >= TF_GRADE_BEST) {
      n_graded++;
      losses += verdicts[i].loss;
    }

    if (grade >= TF_GRADE_MISTAKE && is_worst_nearby (verdicts, count, i))
      add_turning_point (&summary, verdicts, i);
  }

  summary.has_accuracy = n_graded > 0 && summary.counts[TF_GRADE_UNGRADED] <= n_graded / 10;
  summary.accuracy = summary.has_accuracy ? pow (1 - losses / n_graded, ACCURACY_MOVES) : 0;
  return summary;
}

gboolean
tf_review_find_bad_luck (const TfRecord *record, double *chance)
{
  const TfRules *rules = tf_record_get_rules (record);
  const guint length = tf_record_get_length (record);
  TfPosition position = tf_record_position_at (record, length);
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  TfDirection direction = TF_LEFT;
  TfSlide slide;
  guint count = 0;

  if (length == 0 || !tf_board_is_over (&position.board))
    return FALSE;

  position = tf_record_position_at (record, length - 1);
  direction = tf_record_get_turn (record, length - 1).direction;
  tf_rules_push (rules, &position.board, direction, &slide);
  count = tf_odds_list (rules, &position.board, direction, outcomes);

  *chance = 0;
  for (guint i = 0; i < count; i++) {
    TfBoard board = position.board;

    tf_arrivals_place (&outcomes[i].arrivals, &board);
    if (tf_board_is_over (&board))
      *chance += outcomes[i].chance;
  }

  return *chance < UNLIKELY;
}
