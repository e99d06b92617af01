#include "tf-corner-player.h"
#include "tf-fixtures.h"
#include "tf-players.h"
#include "tf-verdict.h"

/* A push right loses at once, and a push down does not. */
#define TRAP "128 64 32 16/256 32 16 8/512 64 8 2/16 32 128 0"

static TfVerdict
judge (TfCoach *coach, const char *text, TfDirection played)
{
  const TfBoard board = tf_fixture_board (text);

  return tf_review_judge (coach, TF_JUDGE_SOLVER, TF_CLASSIC, &board, played, TF_REVIEW_LEVEL);
}

static void
test_grades (void)
{
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (TF_JUDGE_SOLVER, 0)), ==, "best");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (TF_JUDGE_SOLVER, 0.001F)), ==, "good");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (TF_JUDGE_SOLVER, 0.02F)), ==, "inaccuracy");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (TF_JUDGE_SOLVER, 0.1F)), ==, "mistake");
  g_assert_cmpstr (tf_grade_id (tf_grade_for_loss (TF_JUDGE_SOLVER, 1)), ==, "blunder");
  g_assert_cmpint (tf_grade_for_loss (TF_JUDGE_COACH, 0.014F), ==, TF_GRADE_INACCURACY);
  g_assert_cmpint (tf_grade_for_loss (TF_JUDGE_COACH, 0.016F), ==, TF_GRADE_MISTAKE);
  g_assert_cmpint (tf_grade_for_loss (TF_JUDGE_COACH, 0.15F), ==, TF_GRADE_BLUNDER);
}

static void
test_losses (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfVerdict best = judge (coach, TRAP, TF_DOWN);
  const TfVerdict fatal = judge (coach, TRAP, TF_RIGHT);

  g_assert_cmpint (best.grade, ==, TF_GRADE_BEST);
  g_assert_cmpfloat (best.loss, ==, 0);
  g_assert_cmpint (fatal.grade, ==, TF_GRADE_BLUNDER);
  g_assert_cmpfloat (fatal.loss, >, 0.9);
  g_assert_cmpfloat (fatal.loss, <=, 1);

  /* On a symmetrical board, the mirror image of the best move is as good. */
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    g_assert_cmpint (judge (coach, "0 0 0 0/0 2 2 0/0 2 2 0/0 0 0 0", direction).grade, ==,
                     TF_GRADE_BEST);
}

static void
test_forced (void)
{
  g_autoptr (TfCoach) coach = tf_coach_new ();
  const TfVerdict verdict = judge (coach, "2 4/0 0", TF_DOWN);

  g_assert_cmpint (verdict.grade, ==, TF_GRADE_FORCED);
  g_assert_cmpfloat (verdict.loss, ==, 0);
}

/* A rule of thumb neither praises nor blames a move without a risk that it can show. */
static void
test_estimates (void)
{
  static const char roomy[] = "512 64 8 2 0 0/32 4 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0";
  g_autoptr (TfCoach) coach = tf_coach_new ();

  for (TfDirection played = TF_RIGHT; played <= TF_DOWN; played++) {
    g_assert_cmpstr (tf_grade_id (judge (coach, roomy, played).grade), ==, "safe");
    g_assert_cmpfloat (judge (coach, roomy, played).loss, ==, 0);
  }

  g_assert_cmpint (judge (coach, TRAP, TF_DOWN).grade, ==, TF_GRADE_BEST);
  g_assert_cmpint (judge (coach, TRAP, TF_RIGHT).grade, ==, TF_GRADE_BLUNDER);
}

/* Every move on a hard board gets a grade; a hint is never blamed, and blame has a risk behind it.
 */
static void
test_hard_boards (void)
{
  g_autoptr (TfCoach) coach = tf_coach_new ();
  guint counts[TF_N_GRADES] = { 0 };

  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++) {
    g_autoptr (TfRecord) game = tf_player_play_game (&(TfPlayer){ 0 }, rules, (TfSize){ 2, 5 }, 1);

    for (guint turn = 0; turn < tf_record_get_length (game); turn++) {
      const TfBoard board = tf_record_position_at (game, turn).board;
      const TfDirection played = tf_record_get_turn (game, turn).direction;
      const TfRatedMove hint = tf_coach_advise (coach, rules, &board, TF_REVIEW_LEVEL).moves[0];
      const TfVerdict verdict =
          tf_review_judge (coach, TF_JUDGE_SOLVER, rules, &board, played, TF_REVIEW_LEVEL);

      counts[verdict.grade]++;
      g_assert_cmpint (verdict.advice.moves[0].direction, ==, hint.direction);
      g_assert_true (played != hint.direction || verdict.grade <= TF_GRADE_BEST);
      if (verdict.grade >= TF_GRADE_MISTAKE && verdict.advice.basis == TF_BASIS_ESTIMATE)
        g_assert_cmpfloat (tf_advice_find (&verdict.advice, played)->survival, <=,
                           0.951 * hint.survival);
    }
  }

  g_assert_cmpuint (counts[TF_GRADE_UNGRADED], ==, 0);
  g_assert_cmpuint (counts[TF_GRADE_SAFE], >, 0);
  g_assert_cmpuint (counts[TF_GRADE_BLUNDER], >, 0);
}

static double
share_given (TfCoach *coach, const TfPlayer *player)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 5, 5 }, 1);
  TfStakes sum = { 0 };

  tf_player_play_until (player, game, 300);
  for (guint turn = 0; turn < tf_record_get_length (game); turn++) {
    const TfBoard board = tf_record_position_at (game, turn).board;
    const TfVerdict verdict =
        tf_review_judge (coach, TF_JUDGE_SOLVER, TF_CLASSIC, &board,
                         tf_record_get_turn (game, turn).direction, TF_REVIEW_LEVEL);

    sum.stake += verdict.stakes.stake;
    sum.given += verdict.stakes.given;
  }

  return sum.given / sum.stake;
}

/* Accuracy tells players apart long before any of them is in danger. */
static void
test_stakes_of_safe_moves (void)
{
  g_autoptr (TfCoach) coach = tf_coach_new ();
  const double random = share_given (coach, &(TfPlayer){ .slip_percent = 100 });
  const double corner = share_given (coach, &(TfPlayer){ .choose = tf_corner_player_choose });
  const double search = share_given (coach, &(TfPlayer){ .solver = tf_coach_get_solver (coach) });

  g_assert_cmpfloat (random, >, 2 * corner);
  g_assert_cmpfloat (corner, >, 2 * search);
}

static void
check_against_hints (TfCoach *coach, const TfRules *rules, const TfBoard *board)
{
  const TfAdvice hint = tf_coach_advise (coach, rules, board, TF_LEVEL_QUICK);

  for (guint i = 0; i < hint.count && hint.moves[i].fine; i++) {
    const TfVerdict verdict = tf_review_judge (coach, TF_JUDGE_COACH, rules, board,
                                               hint.moves[i].direction, TF_LEVEL_QUICK);

    g_assert_cmpint (verdict.advice.moves[0].direction, ==, hint.moves[0].direction);
    g_assert_cmpint (verdict.grade, <=, i == 0 ? TF_GRADE_BEST : TF_GRADE_GOOD);
  }
}

/* Practice and warnings grade by this function, so following a hint must never be blamed. */
static void
test_agrees_with_hints (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  g_auto (TfStranger) stranger = tf_stranger_new (0);

  for (const TfVariant *variant = tf_coached_games; variant < tf_coached_games + TF_N_COACHED_GAMES;
       variant++) {
    g_autoptr (TfRecord) game = tf_player_play_game (&(TfPlayer){ .stranger = &stranger },
                                                     variant->rules, variant->size, 1);
    const guint length = tf_record_get_length (game);

    for (guint turn = 0; turn < length; turn += MAX (3, length / 300)) {
      const TfBoard board = tf_record_position_at (game, turn).board;

      check_against_hints (coach, variant->rules, &board);
    }
  }
}

/* Little chance of 2048 is left to lose, but the game need not have ended. */
static void
test_needless_loss (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfBoard board = tf_fixture_board ("0 32 64 512/16 128 8 16/128 64 256 32/256 16 512 64");
  const TfVerdict verdict =
      tf_review_judge (coach, TF_JUDGE_COACH, TF_CLASSIC, &board, TF_LEFT, TF_REVIEW_LEVEL);

  g_assert_cmpint (verdict.grade, ==, TF_GRADE_BLUNDER);
  g_assert_cmpint (verdict.reason.fault, ==, TF_FAULT_RISKS_LOSS);
  g_assert_cmpfloat_with_epsilon (verdict.reason.odds, 1, 1e-6);
  g_assert_cmpfloat (tf_advice_find (&verdict.advice, TF_LEFT)->chance, ==, 0);
}

static void
test_solver_stands_in (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfBoard board = tf_fixture_board ("0 32 64/16 128 8/128 8 256");
  const TfVerdict verdict =
      tf_review_judge (coach, TF_JUDGE_COACH, TF_CLASSIC, &board, TF_LEFT, TF_REVIEW_LEVEL);

  g_assert_cmpint (verdict.judge, ==, TF_JUDGE_SOLVER);
  g_assert_cmpint (verdict.advice.goal, ==, 0);
  g_assert_cmpint (verdict.grade, ==, TF_GRADE_BLUNDER);
  g_assert_cmpint (verdict.reason.fault, ==, TF_FAULT_RISKS_LOSS);
}

static void
assert_spares_push_left (const TfRules *rules, const char *text)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfBoard board = tf_fixture_board (text);
  const TfVerdict verdict =
      tf_review_judge (coach, TF_JUDGE_SOLVER, rules, &board, TF_LEFT, TF_REVIEW_LEVEL);

  g_assert_cmpfloat (tf_advice_find (&verdict.advice, TF_LEFT)->outlook, <,
                     0.95 * verdict.advice.moves[0].outlook);
  g_assert_cmpint (verdict.grade, ==, TF_GRADE_GOOD);
}

/* On 3x4 the network keeps its large tiles in a block, and underrates a chain along the wall. */
static void
test_spares_another_order (void)
{
  assert_spares_push_left (TF_CLASSIC, "2 0 0 0/8 4 2 2/2048 256 64 16");
}

/* The solver lasts within 1% as long after this push as after its own. */
static void
test_spares_a_chain_in_even_odds (void)
{
  assert_spares_push_left (TF_EVEN_ODDS, "0 4 4 0/8 2 16 2/2 8 64 32/1024 128 8 4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/verdict/grades", test_grades);
  g_test_add_func ("/verdict/losses", test_losses);
  g_test_add_func ("/verdict/forced", test_forced);
  g_test_add_func ("/verdict/estimates", test_estimates);
  g_test_add_func ("/verdict/hard-boards", test_hard_boards);
  g_test_add_func ("/verdict/stakes-of-safe-moves", test_stakes_of_safe_moves);
  g_test_add_func ("/verdict/agrees-with-hints", test_agrees_with_hints);
  g_test_add_func ("/verdict/needless-loss", test_needless_loss);
  g_test_add_func ("/verdict/solver-stands-in", test_solver_stands_in);
  g_test_add_func ("/verdict/spares-another-order", test_spares_another_order);
  g_test_add_func ("/verdict/spares-a-chain-in-even-odds", test_spares_a_chain_in_even_odds);

  return g_test_run ();
}
