/* Grades and reviews on boards that have a table. */

#include "tf-fixtures.h"
#include "tf-review.h"

#define SIZE ((TfSize){ 2, 3 })

static TfCoach *
prepare_coach (const TfRules *rules)
{
  TfCoach *coach = tf_coach_new ();

  g_assert_true (tf_coach_prepare (coach, rules, SIZE, NULL));
  return coach;
}

static TfVerdict
judge_move (TfJudge judge, const char *text, TfDirection played)
{
  g_autoptr (TfCoach) coach = prepare_coach (TF_CLASSIC);
  const TfBoard board = tf_fixture_board (text);

  return tf_review_judge (coach, judge, TF_CLASSIC, &board, played, TF_REVIEW_LEVEL);
}

static void
test_blame_by_chance (void)
{
  /* Merging the 16s keeps the game going; a push up ends it. */
  const char *board = "32 8 0/4 16 16";
  const TfVerdict by_coach = judge_move (TF_JUDGE_COACH, board, TF_UP);
  const TfVerdict by_solver = judge_move (TF_JUDGE_SOLVER, board, TF_UP);
  const TfAdvice *advice = &by_coach.advice;

  g_assert_cmpint (by_coach.grade, ==, TF_GRADE_BLUNDER);
  g_assert_cmpint (by_coach.judge, ==, TF_JUDGE_COACH);
  g_assert_cmpfloat (by_coach.loss, ==,
                     advice->moves[0].chance - tf_advice_find (advice, TF_UP)->chance);
  g_assert_cmpint (by_coach.reason.fault, !=, TF_FAULT_NONE);
  g_assert_cmpint (by_solver.judge, ==, TF_JUDGE_SOLVER);
}

static void
test_blame_by_score (void)
{
  /* No 4096 can come of this, but a push up gives away the merge of the 512s for good. */
  const TfVerdict large = judge_move (TF_JUDGE_COACH, "2048 8 0/4 512 512", TF_UP);
  const TfVerdict small = judge_move (TF_JUDGE_COACH, "2048 32 0/4 8 8", TF_UP);

  g_assert_cmpfloat (large.advice.moves[0].chance, ==, 0);
  g_assert_cmpint (large.judge, ==, TF_JUDGE_SOLVER);
  g_assert_cmpint (large.grade, >=, TF_GRADE_INACCURACY);
  g_assert_cmpint (small.grade, ==, TF_GRADE_GOOD);
}

static TfConclusion
review_game (const TfRecord *record, TfJudge judge)
{
  g_autoptr (TfReview) review = tf_review_start_with_judge (record, TF_REVIEW_LEVEL, judge);

  g_assert_cmpuint (tf_review_wait (review), ==, tf_record_get_length (record));
  g_assert_cmpint (tf_review_get_judge (review).judge, ==, judge);
  tf_assert_contains (tf_judge_describe (tf_review_get_judge (review)), "exact");
  g_assert_cmpuint (tf_review_get_conclusion (review)->counts[TF_GRADE_UNGRADED], ==, 0);
  g_assert_true (tf_review_get_conclusion (review)->has_accuracy);
  return *tf_review_get_conclusion (review);
}

static void
check_perfect_game (const TfRules *rules, TfJudge judge)
{
  g_autoptr (TfCoach) coach = prepare_coach (rules);
  g_autoptr (TfRecord) record = tf_record_new_dealt (rules, SIZE, 1);
  const TfBoard *board = &tf_record_get_position (record)->board;
  TfConclusion conclusion;

  while (!tf_board_is_over (board)) {
    const TfAdvice advice =
        judge == TF_JUDGE_COACH
            ? tf_coach_advise (coach, rules, board, TF_LEVEL_NORMAL)
            : tf_solver_advise (tf_coach_get_solver (coach), rules, board, TF_LEVEL_NORMAL);

    tf_record_push (record, advice.moves[0].direction, 0);
  }

  conclusion = review_game (record, judge);
  g_assert_cmpuint (conclusion.counts[TF_GRADE_BEST] + conclusion.counts[TF_GRADE_FORCED], ==,
                    conclusion.n_turns);
  g_assert_cmpfloat (conclusion.accuracy, ==, 1);
}

static void
test_reviews (void)
{
  TfChance chance = tf_chance_for_turn (1, 0);

  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++) {
    g_autoptr (TfRecord) careless = tf_record_new_dealt (rules, SIZE, 1);

    tf_fixture_play_until (careless, G_MAXUINT, &chance);
    for (TfJudge judge = 0; judge < TF_N_JUDGES; judge++) {
      const TfConclusion conclusion = review_game (careless, judge);

      g_assert_cmpuint (conclusion.n_turning_points, >, 0);
      g_assert_cmpfloat (conclusion.accuracy, <, 0.8);
      check_perfect_game (rules, judge);
    }
  }
}

static void
test_no_claim_beyond_the_table (void)
{
  g_autoptr (TfCoach) coach = prepare_coach (TF_CLASSIC);
  g_autoptr (TfRecord) record = tf_fixture_record (TF_CLASSIC, "65536 0 0/0 0 2", 1);

  g_assert_cmpint (tf_judge_choose (coach, record, NULL).ground, ==, TF_GROUND_NO_COACH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/exact-verdict/blame-by-chance", test_blame_by_chance);
  g_test_add_func ("/exact-verdict/blame-by-score", test_blame_by_score);
  g_test_add_func ("/exact-verdict/reviews", test_reviews);
  g_test_add_func ("/exact-verdict/no-claim-beyond-the-table", test_no_claim_beyond_the_table);

  return g_test_run ();
}
