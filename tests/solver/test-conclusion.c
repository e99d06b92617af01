#include "tf-conclusion.h"
#include "tf-fixtures.h"

static TfMark
mark_of (float loss, TfFault fault)
{
  return (TfMark){ .loss = (guint) (loss * TF_MARK_LOSS_STEPS),
                   .grade = tf_grade_for_loss (TF_JUDGE_SOLVER, loss),
                   .fault = fault };
}

static TfConclusion
conclude (const TfMark *marks, guint count, TfStakes stakes)
{
  TfConclusion conclusion = { 0 };

  tf_conclusion_extend (&conclusion, TF_JUDGE_COACH, marks, count, count, stakes);
  return conclusion;
}

static void
test_accuracy (void)
{
  const TfMark marks[] = { mark_of (0, 0), { .grade = TF_GRADE_FORCED }, mark_of (0.02F, 0) };
  TfConclusion conclusion = conclude (marks, 2, (TfStakes){ 0 });

  g_assert_true (conclusion.has_accuracy);
  g_assert_cmpfloat (conclusion.accuracy, ==, 1);

  conclusion = conclude (marks, 3, (TfStakes){ .stake = 4, .given = 2 });
  g_assert_cmpfloat (conclusion.accuracy, ==, 0.125);
  g_assert_cmpuint (conclusion.counts[TF_GRADE_FORCED], ==, 1);
  g_assert_cmpuint (conclusion.counts[TF_GRADE_BEST], ==, 1);
  g_assert_cmpuint (conclusion.counts[TF_GRADE_INACCURACY], ==, 1);
}

static void
test_no_accuracy (void)
{
  const TfMark marks[] = { { .grade = TF_GRADE_FORCED },
                           mark_of (0, 0),
                           { .loss = TF_MARK_LOSS_STEPS / 2, .grade = TF_GRADE_UNGRADED } };

  g_assert_false (conclude (marks, 0, (TfStakes){ 0 }).has_accuracy);
  g_assert_false (conclude (marks, 1, (TfStakes){ 0 }).has_accuracy);
  g_assert_false (conclude (marks, 3, (TfStakes){ 0 }).has_accuracy);
  g_assert_cmpuint (conclude (marks, 3, (TfStakes){ 0 }).n_turning_points, ==, 0);
}

static void
assert_calm (const TfMark *marks, guint count, const char *expected, gboolean has_accuracy)
{
  const TfConclusion conclusion = conclude (marks, count, (TfStakes){ .stake = 1 });
  g_autofree char *calm = tf_conclusion_describe_calm (&conclusion);

  g_assert_cmpstr (calm, ==, expected);
  g_assert_cmpint (conclusion.has_accuracy, ==, has_accuracy);
}

static void
test_calm (void)
{
  const TfMark safe = { .grade = TF_GRADE_SAFE };
  const TfMark marks[] = { { .grade = TF_GRADE_FORCED }, safe, safe, mark_of (0.5F, 0) };
  const TfMark lost[] = { safe, { .grade = TF_GRADE_FORCED, .fatal = TRUE } };
  const TfMark unsure[] = { safe, { .grade = TF_GRADE_UNGRADED } };

  assert_calm (marks, 0, NULL, FALSE);
  assert_calm (marks, 1, NULL, FALSE);
  assert_calm (marks, 3, "Nothing was at risk in this game", FALSE);
  assert_calm (marks, 4, "Nothing was at risk in 2 of 4 moves", TRUE);
  assert_calm (lost, 2, "Nothing was at risk in 1 of 2 moves", FALSE);
  assert_calm (unsure, 2, "Nothing was at risk in 1 of 2 moves", FALSE);
}

static void
test_turning_points (void)
{
  static const guint expected[] = { 0, 42, 60, 80, 119 };
  /* Of mistakes close together only the worst counts, or the first if they are as bad. */
  static const float losses[120] = {
    [0] = 0.5F,  [20] = 0.2F, [40] = 0.8F,  [42] = 1,     [60] = 0.6F,
    [61] = 0.6F, [80] = 0.3F, [90] = 0.25F, [100] = 0.1F, [119] = 0.9F
  };
  const guint length = G_N_ELEMENTS (losses);

  /* However the turns come in, and whatever follows them that is not judged yet. */
  for (guint batch = 1; batch <= length; batch++) {
    TfMark marks[G_N_ELEMENTS (losses)] = { 0 };
    TfConclusion conclusion = { 0 };

    for (guint i = 0; i < length; i++) {
      marks[i] = mark_of (losses[i], 0);
      if ((i + 1) % batch == 0 || i + 1 == length)
        tf_conclusion_extend (&conclusion, TF_JUDGE_SOLVER, marks, i + 1, length, (TfStakes){ 0 });
    }

    g_assert_cmpmem (conclusion.turning_points, conclusion.n_turning_points * sizeof (guint),
                     expected, sizeof expected);
    g_assert_cmpuint (conclusion.turned_at, ==, 42);
  }
}

/* The habit is what cost most, not what came most often; an inaccuracy is none. */
static void
test_habit (void)
{
  const TfMark marks[] = {
    mark_of (0.9F, TF_FAULT_NONE),          mark_of (0.1F, TF_FAULT_TRAPS_TILE),
    mark_of (0.3F, TF_FAULT_LEAVES_CORNER), mark_of (0.1F, TF_FAULT_TRAPS_TILE),
    mark_of (0.1F, TF_FAULT_LEAVES_CORNER), mark_of (0.1F, TF_FAULT_TRAPS_TILE),
    mark_of (0.02F, TF_FAULT_LEAVES_CORNER)
  };
  const TfConclusion none = conclude (marks, 1, (TfStakes){ 0 });
  const TfConclusion conclusion = conclude (marks, G_N_ELEMENTS (marks), (TfStakes){ 0 });
  g_autofree char *habit = tf_conclusion_describe_habit (&conclusion);

  g_assert_null (tf_conclusion_describe_habit (&none));
  g_assert_cmpstr (habit, ==, "You left your corner 2 times");
  g_assert_cmpuint (conclusion.fault_counts[TF_FAULT_TRAPS_TILE], ==, 3);
}

static void
test_luck (void)
{
  const TfMark marks[] = {
    /* Making 2048 is no fall, though the chance of 4096 is lower. */
    { .grade = TF_GRADE_BEST,
      .has_chances = TRUE,
      .best_chance = 10000,
      .chance = 10000,
      .milestone = TRUE },
    { .grade = TF_GRADE_BEST, .has_chances = TRUE, .best_chance = 6000, .chance = 6000 },
    /* A tile has cost 20 points, and then a move costs 10. */
    { .grade = TF_GRADE_BLUNDER, .has_chances = TRUE, .best_chance = 4000, .chance = 3000 },
    /* A fall from a move counts whatever its grade, as one from a tile does. */
    { .grade = TF_GRADE_INACCURACY, .has_chances = TRUE, .best_chance = 2900, .chance = 2700 },
    { .grade = TF_GRADE_BEST,
      .has_chances = TRUE,
      .best_chance = 2800,
      .chance = 2800,
      .fatal = TRUE },
  };
  const TfConclusion early = conclude (marks, 2, (TfStakes){ 0 });
  const TfConclusion conclusion = conclude (marks, G_N_ELEMENTS (marks), (TfStakes){ 0 });
  g_autofree char *luck = tf_conclusion_describe_luck (&conclusion);

  g_assert_null (tf_conclusion_describe_luck (&early));
  g_assert_cmpfloat_with_epsilon (conclusion.fall_from_moves, 0.12, 1e-9);
  g_assert_cmpfloat_with_epsilon (conclusion.fall_from_tiles, 0.48, 1e-9);
  g_assert_cmpstr (luck, ==, "Bad luck caused 80% of your setbacks");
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

  g_test_add_func ("/conclusion/accuracy", test_accuracy);
  g_test_add_func ("/conclusion/no-accuracy", test_no_accuracy);
  g_test_add_func ("/conclusion/calm", test_calm);
  g_test_add_func ("/conclusion/turning-points", test_turning_points);
  g_test_add_func ("/conclusion/habit", test_habit);
  g_test_add_func ("/conclusion/luck", test_luck);
  g_test_add_func ("/conclusion/bad-luck", test_bad_luck);

  return g_test_run ();
}
