#include "tf-fixtures.h"
#include "tf-layout.h"
#include "tf-loader.h"
#include "tf-players.h"
#include "tf-reason-words.h"
#include "tf-recipe.h"
#include "tf-verdict.h"

#include <unistd.h>

/* Changes only with the weights or with how hints are made, never with the machine. */
#define SIGNATURE "6433d8c34a813b6c3cde131696651f6f"

#define ROOMY "0 0 0 0/2 0 0 0/16 4 2 0/128 64 16 4"

static TfAdvice
advise (TfCoach *coach, const TfRules *rules, const char *text)
{
  const TfBoard board = tf_fixture_board (text);

  return tf_coach_advise (coach, rules, &board, TF_LEVEL_NORMAL);
}

static void
test_signature (void)
{
  static const char *const boards[] = {
    ROOMY,
    "2 64 4 2/16 512 32 8/4 128 2 0/2 8 0 2",
    "2 0 0 0/8 4 2 0/16 32 64 4/2048 512 256 128",
    "4096 1024 512 256/8 16 32 128/4 8 2 0/4 2 0 0",
    "2 64 4 2/16 128 32 8/2 8 0 2",
    "256 64 4 2 8/16 32 8 16 4/4 2 2 0 0/2 8 0 0 0/4 2 16 0 0",
  };
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  g_autoptr (GString) answers = g_string_new (NULL);
  g_autofree char *signature = NULL;

  for (guint i = 0; i < TF_N_RULES * G_N_ELEMENTS (boards); i++) {
    const TfAdvice advice = advise (coach, &tf_rule_sets[i % TF_N_RULES], boards[i / TF_N_RULES]);

    for (const TfRatedMove *move = advice.moves; move < advice.moves + advice.count; move++)
      g_string_append_printf (answers, "%c %a %d;", tf_direction_letter (move->direction),
                              move->chance, move->fine);
  }

  signature = g_compute_checksum_for_string (G_CHECKSUM_MD5, answers->str, -1);
  g_assert_cmpstr (signature, ==, SIGNATURE);
}

/* Each of these moves costs a simulated corner player over 20 points of the chance of 2048. The
 * solver calls none of them a mistake, and recommends the last. */
static void
test_costly_moves (void)
{
  static const struct {
    const char *board;
    TfDirection move;
    const char *reason;
  } cases[] = {
    { "2 0 0 2/0 0 2 8/16 64 16 8/1024 256 64 32", TF_UP, "Lifts the home row" },
    { "32 8 8 2/128 64 16 0/256 8 0 0/512 0 0 2", TF_RIGHT, "Pulls 512 out of its corner" },
    { "16 4 4 2/128 32 0 0/256 16 0 0/1024 2 0 0", TF_RIGHT, "Pulls 1024 out of its corner" },
    { "4 8 32 32/0 4 64 64/0 0 16 512/0 4 0 1024", TF_LEFT, "Pulls 1024 out of its corner" },
    { "4 4 4 0/8 16 32 16/64 128 256 64/256 4 512 1024", TF_UP, "Pulls 1024 out of its corner" },
  };
  g_autoptr (TfCoach) coach = tf_fixture_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard board = tf_fixture_board (cases[i].board);
    const TfVerdict verdict =
        tf_review_judge (coach, TF_JUDGE_COACH, TF_CLASSIC, &board, cases[i].move, TF_REVIEW_LEVEL);
    g_autofree char *reason = tf_reason_describe (&verdict.reason);

    g_assert_cmpint (verdict.grade, >=, TF_GRADE_MISTAKE);
    g_assert_cmpstr (reason, ==, cases[i].reason);
  }

  g_assert_cmpint (advise (coach, TF_CLASSIC, cases[4].board).moves[0].direction, ==, TF_LEFT);
}

/* The network alone prefers another move on each of these boards, since it cannot see the run of
 * merges that this one starts. A simulated player wins some 40 to 60 points more often after it. */
static void
test_sees_runs_of_merges (void)
{
  static const struct {
    const char *board;
    TfDirection move;
  } cases[] = {
    { "2 4 2 0/8 8 4 2/16 32 64 128/1024 512 1024 512", TF_UP },
    { "0 4 4 8/8 32 16 4/64 128 256 64/1024 512 4 256", TF_UP },
    { "2 1024 16 4/512 64 16 2/4 128 32 4/128 256 16 8", TF_DOWN },
  };
  g_autoptr (TfCoach) coach = tf_fixture_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfAdvice hint = advise (coach, TF_CLASSIC, cases[i].board);

    g_assert_cmpint (hint.moves[0].direction, ==, cases[i].move);
    g_assert_cmpfloat (hint.moves[0].chance - hint.moves[1].chance, >=, TF_SETBACK);
  }
}

/* Only a few playouts find what the other move offers, so their plain mean recommends this one. A
 * simulated player wins some 40 to 60 points less often after it. */
static void
test_blames_missed_ways_out (void)
{
  static const struct {
    const char *board;
    TfDirection move;
  } cases[] = {
    { "0 2 4 8/2 16 8 2/64 128 256 64/1024 512 4 256", TF_LEFT },
    { "256 512 1024 512/16 32 8 4/0 2 0 0/0 2 0 0", TF_RIGHT },
    { "0 0 16 1024/0 0 32 512/0 2 2 32/2 8 512 2", TF_RIGHT },
  };
  g_autoptr (TfCoach) coach = tf_fixture_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard board = tf_fixture_board (cases[i].board);
    const TfVerdict verdict =
        tf_review_judge (coach, TF_JUDGE_COACH, TF_CLASSIC, &board, cases[i].move, TF_REVIEW_LEVEL);

    g_assert_cmpint (verdict.grade, >=, TF_GRADE_MISTAKE);
  }
}

/* People in playouts keep to one corner, which must be the player's. */
static void
test_any_corner (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfBoard board = tf_fixture_board ("2 0 0 2/0 0 2 8/16 64 16 8/1024 256 64 32");
  const TfAdvice hint = tf_coach_advise (coach, TF_CLASSIC, &board, TF_LEVEL_NORMAL);

  for (guint home = 1; home < TF_N_TURNINGS; home++) {
    const TfBoard turned = tf_fixture_unpack (
        tf_turning_apply (home, board.size, tf_fixture_pack (&board)), board.size);
    const TfAdvice same = tf_coach_advise (coach, TF_CLASSIC, &turned, TF_LEVEL_NORMAL);

    for (guint i = 0; i < hint.count; i++)
      g_assert_cmpfloat (same.moves[i].chance, ==, hint.moves[i].chance);
  }
}

/* Each board has its large tiles along the bottom from the left, and a push right pulls them out.
 */
static void
test_other_games (void)
{
  static const struct {
    const TfRules *rules;
    const char *board;
    guint goal;
  } cases[] = {
    { TF_CLASSIC, "4 2 0 0/16 8 4 0/256 64 32 0", 512 },
    { TF_CLASSIC, "8 2 0/32 4 0/64 8 2/256 16 0", 512 },
    { TF_EDGE_FEED, "4 2 0 0/8 4 0 0/32 16 4 0/512 128 64 0", 1024 },
    { TF_CLASSIC, "4 2 0 0 0/16 8 4 2 0/64 32 16 8 0/512 256 128 32 4/8192 4096 2048 1024 0",
      16384 },
  };
  g_autoptr (TfCoach) coach = tf_fixture_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (cases) * TF_N_TURNINGS; i++) {
    const TfBoard first = tf_fixture_board (cases[i / TF_N_TURNINGS].board);
    const TfBoard board = tf_fixture_turn (&first, i % TF_N_TURNINGS);
    const TfVerdict verdict = tf_review_judge (
        coach, TF_JUDGE_COACH, cases[i / TF_N_TURNINGS].rules, &board,
        tf_turning_apply_to_direction (i % TF_N_TURNINGS, TF_RIGHT), TF_REVIEW_LEVEL);

    g_assert_cmpuint (tf_rank_value (verdict.advice.goal), ==, cases[i / TF_N_TURNINGS].goal);
    g_assert_cmpint (verdict.judge, ==, TF_JUDGE_COACH);
    g_assert_cmpint (verdict.grade, >=, TF_GRADE_MISTAKE);
    g_assert_cmpint (verdict.reason.fault, !=, TF_FAULT_NONE);
    g_assert_false (tf_layout_uproots (&board, verdict.advice.moves[0].direction));
  }
}

/* Simulated people nearly always make 2048 on 5x5, however unlikely their later goals are. */
static void
test_easy_goal (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfAdvice hint =
      advise (coach, TF_CLASSIC, "0 0 0 0 0/0 0 0 0 0/2 0 0 0 0/16 4 2 0 0/256 64 16 4 0");

  g_assert_cmpuint (tf_rank_value (hint.goal), ==, 2048);
  g_assert_cmpfloat (hint.moves[0].chance, >, 0.9);
}

static void
test_every_goal_has_a_recipe (void)
{
  for (const TfNetworkSource *source = tf_network_sources;
       source < tf_network_sources + TF_N_NETWORKS; source++)
    if (source->last_goal != TF_NO_GOAL)
      g_assert_cmpuint (
          tf_recipe_find (source->rules, source->shape->set->size, source->last_goal)->last_goal,
          ==, source->last_goal);
}

static void
test_goals (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfAdvice fresh = advise (coach, TF_CLASSIC, ROOMY);
  const TfAdvice winning = advise (coach, TF_CLASSIC, "0 0 0 0/2 0 0 0/16 4 2 0/1024 1024 16 4");
  const TfAdvice beyond = advise (coach, TF_CLASSIC, "0 0 0 0/2 0 0 0/16 4 2 0/2048 16 4 0");

  g_assert_cmpuint (tf_rank_value (fresh.goal), ==, 2048);
  g_assert_cmpfloat_with_epsilon (fresh.moves[0].chance, 0.44, 0.05);
  g_assert_cmpfloat (advise (coach, TF_EVEN_ODDS, ROOMY).moves[0].chance, <,
                     fresh.moves[0].chance - 0.1);
  g_assert_cmpint (winning.moves[0].direction, ==, TF_LEFT);
  g_assert_cmpfloat (winning.moves[0].chance, ==, 1);
  g_assert_cmpuint (tf_rank_value (beyond.goal), ==, 4096);
  g_assert_cmpfloat_with_epsilon (beyond.moves[0].chance, 0.4, 0.2);
}

static void
test_equally_fine (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfBoard board = tf_fixture_board ("0 0 0 0/0 2 2 0/0 2 2 0/0 0 0 0");
  const TfAdvice hint = tf_coach_advise (coach, TF_CLASSIC, &board, TF_LEVEL_NORMAL);
  const TfAdvice corner = advise (coach, TF_CLASSIC, "32 8 8 2/128 64 16 0/256 8 0 0/512 0 0 2");
  const TfReason reason = tf_reason_for_hint (TF_CLASSIC, &board, &hint);
  g_autofree char *words = tf_reason_describe_hint (&reason, &hint);

  g_assert_true (hint.moves[3].fine);
  g_assert_cmpstr (words, ==, "Several moves are equally fine");
  g_assert_true (corner.moves[0].fine);
  g_assert_false (tf_advice_find (&corner, TF_RIGHT)->fine);
}

/* Experts, and games with no coach, get the solver's order. */
static void
test_solver_takes_over (void)
{
  static const char *const boards[] = {
    "4 4 4 0/8 16 32 16/64 128 256 64/256 4 512 8192",
    "4 4 4 0/8 16 32 16/64 128 256 64/256 4 512 131072",
    "64 32 8/4 16 2/0 2 0",
  };
  g_autoptr (TfCoach) coach = tf_fixture_coach ();

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    const TfBoard board = tf_fixture_board (boards[i]);
    const TfAdvice hint = advise (coach, TF_CLASSIC, boards[i]);
    const TfAdvice solvers =
        tf_solver_advise (tf_coach_get_solver (coach), TF_CLASSIC, &board, TF_LEVEL_NORMAL);

    g_assert_cmpint (hint.goal, ==, 0);
    g_assert_cmpuint (hint.count, ==, solvers.count);
    for (guint j = 0; j < hint.count; j++)
      g_assert_cmpint (hint.moves[j].direction, ==, solvers.moves[j].direction);
  }
}

/* Alone, this player wins one game in six. */
static void
test_saves_crowded_boards (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  g_auto (TfStranger) stranger = tf_stranger_new (0);
  TfChance chance = { 1 };
  guint wins = 0;

  for (guint game = 0; game < 10; game++) {
    TfPacked packed = tf_arena_deal (TF_CLASSIC_ARENA, &chance);

    while (tf_fixture_goes_on (TF_CLASSIC_ARENA, packed, 11)) {
      const TfBoard board = tf_fixture_unpack (packed, TF_DEFAULT_SIZE);
      const TfDirection direction =
          tf_fixture_count_free (TF_CLASSIC_ARENA, packed) <= 2
              ? tf_coach_advise (coach, TF_CLASSIC, &board, TF_LEVEL_QUICK).moves[0].direction
              : tf_stranger_choose (&stranger, TF_CLASSIC_ARENA, packed, &chance);

      packed = tf_fixture_push_packed (TF_CLASSIC_ARENA, packed, direction, &chance);
    }

    wins += tf_packed_holds (packed, 11);
  }

  g_assert_cmpuint (wins, >=, 8);
}

static void
link_weights (const char *name)
{
  g_autofree char *shipped =
      g_build_filename (g_getenv ("TWOFOLD_DATA_DIR"), "weights", name, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "weights", NULL);
  g_autofree char *link = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (symlink (shipped, link));
}

/* Returns a coach that has tried to load its weights from a folder with only the linked ones. */
static TfCoach *
prepare_with_links (const TfRules *rules, const char *complaint)
{
  g_autofree char *data_dir = g_strdup (g_getenv ("TWOFOLD_DATA_DIR"));
  g_autoptr (GError) error = NULL;
  TfCoach *coach = tf_coach_new ();

  g_setenv ("TWOFOLD_DATA_DIR", g_get_user_data_dir (), TRUE);
  g_assert_false (tf_coach_prepare (coach, rules, TF_DEFAULT_SIZE, &error));
  g_assert_true (tf_coach_prepare (coach, rules, TF_DEFAULT_SIZE, NULL));
  g_setenv ("TWOFOLD_DATA_DIR", data_dir, TRUE);

  tf_assert_bad_value (error, complaint);
  return coach;
}

static void
test_missing_weights (void)
{
  g_autoptr (TfCoach) coach = NULL;

  link_weights ("4x4.weights");
  link_weights ("4x4-classic-2048.weights");
  coach = prepare_with_links (TF_CLASSIC, "The coach cannot help");

  g_assert_false (tf_coach_is_ready (coach, TF_CLASSIC, TF_DEFAULT_SIZE));
  g_assert_cmpint (advise (coach, TF_CLASSIC, ROOMY).goal, ==, 0);
  g_assert_cmpint (advise (coach, TF_CLASSIC, ROOMY).basis, ==, TF_BASIS_NETWORK);
}

/* The solver's file has had its one failure, for autoplay, by the time that the coach asks. */
static void
test_missing_solver (void)
{
  g_autofree char *data_dir = g_strdup (g_getenv ("TWOFOLD_DATA_DIR"));
  g_autoptr (TfCoach) coach = tf_coach_new ();
  g_autoptr (GError) error = NULL;

  g_setenv ("TWOFOLD_DATA_DIR", g_get_user_data_dir (), TRUE);
  tf_solver_prepare (tf_coach_get_solver (coach), TF_CLASSIC, TF_DEFAULT_SIZE, &error);
  g_setenv ("TWOFOLD_DATA_DIR", data_dir, TRUE);

  tf_assert_bad_value (error, "The solver is weaker");
  g_assert_true (tf_coach_prepare (coach, TF_CLASSIC, TF_DEFAULT_SIZE, NULL));
  g_assert_cmpint (advise (coach, TF_CLASSIC, ROOMY).goal, ==, 0);
}

static void
assert_even_odds_lacks (const char *present, const char *complaint)
{
  g_autoptr (TfCoach) coach = NULL;

  link_weights (present);
  coach = prepare_with_links (TF_EVEN_ODDS, complaint);
  g_assert_cmpint (advise (coach, TF_EVEN_ODDS, ROOMY).basis, ==, TF_BASIS_ESTIMATE);
}

static void
test_missing_base (void)
{
  assert_even_odds_lacks ("4x4-even.weights", "4x4.weights” is missing");
}

static void
test_missing_corrections (void)
{
  assert_even_odds_lacks ("4x4.weights", "4x4-even.weights” is missing");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/coach/signature", test_signature);
  g_test_add_func ("/coach/costly-moves", test_costly_moves);
  g_test_add_func ("/coach/sees-runs-of-merges", test_sees_runs_of_merges);
  g_test_add_func ("/coach/blames-missed-ways-out", test_blames_missed_ways_out);
  g_test_add_func ("/coach/any-corner", test_any_corner);
  g_test_add_func ("/coach/other-games", test_other_games);
  g_test_add_func ("/coach/every-goal-has-a-recipe", test_every_goal_has_a_recipe);
  g_test_add_func ("/coach/easy-goal", test_easy_goal);
  g_test_add_func ("/coach/goals", test_goals);
  g_test_add_func ("/coach/equally-fine", test_equally_fine);
  g_test_add_func ("/coach/solver-takes-over", test_solver_takes_over);
  g_test_add_func ("/coach/saves-crowded-boards", test_saves_crowded_boards);
  g_test_add_func ("/coach/missing-weights", test_missing_weights);
  g_test_add_func ("/coach/missing-solver", test_missing_solver);
  g_test_add_func ("/coach/missing-base", test_missing_base);
  g_test_add_func ("/coach/missing-corrections", test_missing_corrections);

  return g_test_run ();
}
