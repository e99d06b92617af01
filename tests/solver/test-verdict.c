#include "tf-fixtures.h"
#include "tf-players.h"
#include "tf-verdict.h"

/* A push right loses at once, and a push down does not. */
#define TRAP "128 64 32 16/256 32 16 8/512 64 8 2/16 32 128 0"

static TfVerdict
judge (TfSolver *solver, const char *text, TfDirection played)
{
  const TfBoard board = tf_fixture_board (text);

  return tf_review_judge (solver, TF_CLASSIC, &board, played, TF_REVIEW_LEVEL);
}

static void
test_grades (void)
{
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (0)), ==, "best");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (0.001F)), ==, "good");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (0.02F)), ==, "inaccuracy");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (0.1F)), ==, "mistake");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (1)), ==, "blunder");
}

static void
test_losses (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  const TfVerdict best = judge (solver, TRAP, TF_DOWN);
  const TfVerdict fatal = judge (solver, TRAP, TF_RIGHT);

  g_assert_cmpint (best.grade, ==, TF_GRADE_BEST);
  g_assert_cmpfloat (best.loss, ==, 0);
  g_assert_cmpint (fatal.grade, ==, TF_GRADE_BLUNDER);
  g_assert_cmpfloat (fatal.loss, >, 0.9);
  g_assert_cmpfloat (fatal.loss, <=, 1);

  /* On a symmetrical board, the mirror image of the best move is as good. */
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    g_assert_cmpint (judge (solver, "0 0 0 0/0 2 2 0/0 2 2 0/0 0 0 0", direction).grade, ==,
                     TF_GRADE_BEST);
}

static void
test_forced (void)
{
  g_autoptr (TfSolver) solver = tf_solver_new ();
  const TfVerdict verdict = judge (solver, "2 4/0 0", TF_DOWN);

  g_assert_cmpint (verdict.grade, ==, TF_GRADE_FORCED);
  g_assert_cmpfloat (verdict.loss, ==, 0);
}

/* A rule of thumb blames a move only for a risk that it can show. */
static void
test_estimates (void)
{
  static const char roomy[] = "512 64 8 2 0/32 4 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0";
  g_autoptr (TfSolver) solver = tf_solver_new ();
  const TfAdvice advice = judge (solver, roomy, TF_DOWN).advice;

  g_assert_cmpint (judge (solver, roomy, advice.moves[1].direction).grade, ==, TF_GRADE_UNGRADED);
  g_assert_cmpint (judge (solver, TRAP, TF_RIGHT).grade, ==, TF_GRADE_BLUNDER);
}

static TfVerdict
verdict_of (float loss)
{
  return (TfVerdict){ .loss = loss, .grade = tf_grade_for_loss (loss) };
}

static void
test_accuracy (void)
{
  TfVerdict verdicts[] = {
    verdict_of (0), { .grade = TF_GRADE_FORCED }, { .grade = TF_GRADE_PENDING }, verdict_of (0.02F)
  };
  TfReviewSummary summary = tf_review_summarise (verdicts, 3);

  g_assert_true (summary.has_accuracy);
  g_assert_cmpfloat (summary.accuracy, ==, 1);

  summary = tf_review_summarise (verdicts, 4);
  g_assert_cmpfloat_with_epsilon (summary.accuracy, 0.366, 0.001);
  g_assert_cmpuint (summary.counts[TF_GRADE_PENDING], ==, 1);
  g_assert_cmpuint (summary.counts[TF_GRADE_FORCED], ==, 1);
  g_assert_cmpuint (summary.counts[TF_GRADE_BEST], ==, 1);
  g_assert_cmpuint (summary.counts[TF_GRADE_INACCURACY], ==, 1);
}

static void
test_no_accuracy (void)
{
  const TfVerdict verdicts[] = { { .grade = TF_GRADE_FORCED },
                                 verdict_of (0),
                                 { .loss = 0.5F, .grade = TF_GRADE_UNGRADED } };

  g_assert_false (tf_review_summarise (NULL, 0).has_accuracy);
  g_assert_false (tf_review_summarise (verdicts, 1).has_accuracy);
  g_assert_false (tf_review_summarise (verdicts, 3).has_accuracy);
  g_assert_cmpuint (tf_review_summarise (verdicts, 3).n_turning_points, ==, 0);
}

static void
test_turning_points (void)
{
  static const guint expected[] = { 0, 42, 60, 80, 119 };
  TfVerdict verdicts[120] = { 0 };
  TfReviewSummary summary;

  verdicts[0] = verdict_of (0.5F);
  verdicts[20] = verdict_of (0.2F);
  /* Of mistakes close together only the worst counts, or the first if they are as bad. */
  verdicts[40] = verdict_of (0.8F);
  verdicts[42] = verdict_of (0.9F);
  verdicts[60] = verdict_of (0.6F);
  verdicts[61] = verdict_of (0.6F);
  verdicts[80] = verdict_of (0.3F);
  verdicts[90] = verdict_of (0.25F);
  verdicts[100] = verdict_of (0.1F);
  verdicts[119] = verdict_of (1);

  summary = tf_review_summarise (verdicts, G_N_ELEMENTS (verdicts));
  g_assert_cmpmem (summary.turning_points, summary.n_turning_points * sizeof (guint), expected,
                   sizeof expected);
}

/* The push leaves one free cell, beside a 2 or a 4, and then the given tile arrives there. */
static gboolean
find_bad_luck (const TfRules *rules, const char *board, TfRank rank, double *chance)
{
  g_autoptr (TfRecord) record = tf_fixture_record (rules, board, 0);

  g_assert_false (tf_review_find_bad_luck (record, chance));
  g_assert_true (tf_record_append (record, &(TfTurn){ TF_LEFT, { 1, { { 3, rank } } } }, NULL));
  return tf_review_find_bad_luck (record, chance);
}

static void
test_bad_luck (void)
{
  double chance = 0;

  g_assert_true (find_bad_luck (TF_CLASSIC, "8 16/0 2", 2, &chance));
  g_assert_cmpfloat_with_epsilon (chance, 0.1, 1e-6);

  g_assert_false (find_bad_luck (TF_CLASSIC, "8 16/0 2", 1, &chance));
  g_assert_false (find_bad_luck (TF_CLASSIC, "8 16/0 4", 1, &chance));
  g_assert_false (find_bad_luck (TF_EVEN_ODDS, "8 16/0 2", 2, &chance));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/verdict/grades", test_grades);
  g_test_add_func ("/verdict/losses", test_losses);
  g_test_add_func ("/verdict/forced", test_forced);
  g_test_add_func ("/verdict/estimates", test_estimates);
  g_test_add_func ("/verdict/accuracy", test_accuracy);
  g_test_add_func ("/verdict/no-accuracy", test_no_accuracy);
  g_test_add_func ("/verdict/turning-points", test_turning_points);
  g_test_add_func ("/verdict/bad-luck", test_bad_luck);

  return g_test_run ();
}
