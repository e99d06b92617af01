#include "tf-fixtures.h"
#include "tf-judge.h"
#include "tf-players.h"

static void
assert_choice (const TfRecord *game, const TfJudge *asked, TfJudge judge, TfGround ground)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfJudgeChoice choice = tf_judge_choose (coach, game, asked);

  g_assert_cmpint (choice.judge, ==, judge);
  g_assert_cmpint (choice.ground, ==, ground);
  tf_assert_contains (tf_judge_describe (choice), tf_judge_id (judge));
}

static void
test_people_get_the_coach (void)
{
  for (guint i = 0; i < TF_N_STRANGERS * 3; i++) {
    g_auto (TfStranger) stranger = tf_stranger_new (i / 3);
    const TfVariant variant = tf_coached_games[i % TF_N_COACHED_GAMES];
    g_autoptr (TfRecord) game = tf_record_new_dealt (variant.rules, variant.size, i);

    tf_player_play_until (&(TfPlayer){ .stranger = &stranger }, game, 2 << i / 3);
    assert_choice (game, NULL, TF_JUDGE_COACH, TF_GROUND_HUMAN_PLAY);
  }
}

static void
test_experts_get_the_solver (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 1);
  g_autoptr (TfRecord) far =
      tf_fixture_record (TF_CLASSIC, "4096 4096 0 0/0 0 0 0/0 0 0 0/0 0 0 0", 1);

  tf_player_play_until (&(TfPlayer){ .solver = solver }, game, 1000);
  assert_choice (game, NULL, TF_JUDGE_SOLVER, TF_GROUND_SOLVER_PLAY);

  assert_choice (far, NULL, TF_JUDGE_COACH, TF_GROUND_HUMAN_PLAY);
  assert_choice (far, &(TfJudge){ TF_JUDGE_SOLVER }, TF_JUDGE_SOLVER, TF_GROUND_ASKED);
  tf_record_push (far, TF_LEFT, 0);
  assert_choice (far, NULL, TF_JUDGE_SOLVER, TF_GROUND_EXPERT_TILE);
  assert_choice (far, &(TfJudge){ TF_JUDGE_COACH }, TF_JUDGE_COACH, TF_GROUND_ASKED);
}

static void
test_no_coach (void)
{
  g_autoptr (TfRecord) edge = tf_record_new_dealt (TF_EDGE_FEED, (TfSize){ 3, 4 }, 1);
  g_autoptr (TfRecord) large = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 6, 6 }, 1);

  assert_choice (edge, NULL, TF_JUDGE_SOLVER, TF_GROUND_NO_COACH);
  assert_choice (large, &(TfJudge){ TF_JUDGE_COACH }, TF_JUDGE_SOLVER, TF_GROUND_NO_COACH);
}

static void
test_names (void)
{
  g_autoptr (GError) error = NULL;
  TfJudge judge = TF_JUDGE_COACH;

  g_assert_true (tf_judge_parse ("Solver", &judge, NULL));
  g_assert_cmpstr (tf_judge_id (judge), ==, "solver");
  g_assert_false (tf_judge_parse ("umpire", &judge, &error));
  tf_assert_bad_value (error, "“umpire”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/judge/people-get-the-coach", test_people_get_the_coach);
  g_test_add_func ("/judge/experts-get-the-solver", test_experts_get_the_solver);
  g_test_add_func ("/judge/no-coach", test_no_coach);
  g_test_add_func ("/judge/names", test_names);

  return g_test_run ();
}
