/* The tables that need no cache, through the solver and the coach. */

#include "tf-coach.h"
#include "tf-exhaustive.h"
#include "tf-fixtures.h"
#include "tf-opening.h"

#include <math.h>

/* Of every answer in some games. It may change only when the tables are meant to. */
#define SIGNATURE 361808639U

/* The exhaustive search takes the odds as floats give them. */
#define TOLERANCE 1e-5

#define N_GAMES 10
#define N_TYPED_BOARDS 200

typedef struct {
  TfSolver *solver;
  TfExhaustive score;
  TfExhaustive goals[TF_MAX_RANK];
} Judges;

static TfSolver *
prepare_solver (const TfRules *rules, TfSize size)
{
  TfSolver *solver = tf_solver_new ();

  g_assert_true (tf_solver_prepare (solver, rules, size, NULL));
  return solver;
}

static TfAdvice
ask_coach (const TfRules *rules, const char *text)
{
  const TfBoard board = tf_fixture_board (text);
  g_autoptr (TfCoach) coach = tf_coach_new ();

  g_assert_true (tf_coach_prepare (coach, rules, board.size, NULL));
  return tf_coach_advise (coach, rules, &board, TF_LEVEL_NORMAL);
}

static void
test_published_values (void)
{
  static const struct {
    TfSize size;
    TfWorth worth;
  } games[] = {
    { { 2, 2 }, { 66.96F, 0.9625F } },
    { { 2, 3 }, { 480.26F, 0.9393F } },
    { { 3, 2 }, { 480.26F, 0.9393F } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (TfSolver) solver = prepare_solver (TF_CLASSIC, games[i].size);
    const TfWorth worth = tf_opening_rate (solver, games[i].size);

    g_assert_cmpfloat_with_epsilon (worth.score, games[i].worth.score, 0.005);
    g_assert_cmpfloat_with_epsilon (worth.chance, games[i].worth.chance, 0.00005);
  }
}

/* Returns the advice. */
static TfAdvice
compare_board (Judges *judges, const TfBoard *board)
{
  const TfRules *rules = judges->score.rules;
  const TfAdvice advice = tf_solver_advise (judges->solver, rules, board, TF_LEVEL_QUICK);
  const TfRank goal = MAX (tf_size_goal (board->size), tf_board_highest (board) + 1);

  g_assert_cmpint (advice.basis, ==, TF_BASIS_TABLE);
  g_assert_cmpuint (advice.goal, ==, goal);
  if (judges->goals[goal].rules == NULL)
    judges->goals[goal] = (TfExhaustive){ rules, TF_AIM_GOAL, goal };

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const TfRatedMove *move = tf_advice_find (&advice, direction);
    const double score = tf_exhaustive_rate (&judges->score, board, direction);
    const double chance = tf_exhaustive_rate (&judges->goals[goal], board, direction);
    TfBoard slid = *board;
    TfSlide slide;

    g_assert_cmpint (move != NULL, ==, tf_rules_push (rules, &slid, direction, &slide));
    if (move != NULL) {
      g_assert_cmpfloat (fabs (move->outlook - score), <=, TOLERANCE * score);
      g_assert_cmpfloat (fabs (move->chance - chance), <=, TOLERANCE * chance);
    }
  }

  return advice;
}

static void
compare_variant (const TfRules *rules, TfSize size)
{
  g_autoptr (TfSolver) solver = prepare_solver (rules, size);
  Judges judges = { solver, { rules, TF_AIM_SCORE } };
  TfChance chance = tf_chance_for_turn (1, 0);

  for (guint seed = 0; seed < N_GAMES; seed++) {
    g_autoptr (TfRecord) record = tf_record_new_dealt (rules, size, seed);
    const TfBoard *board = &tf_record_get_position (record)->board;

    for (TfAdvice advice; (advice = compare_board (&judges, board)).count > 0;)
      tf_record_push (record, advice.moves[0].direction, 0);
  }

  /* No game could reach most of these. */
  for (guint i = 0; i < N_TYPED_BOARDS; i++) {
    TfBoard board = { size, { 1 } };

    for (guint cell = 1; cell < tf_size_cells (size); cell++)
      board.cells[cell] = (TfRank) tf_chance_below (&chance, tf_size_goal (size) + 1U);
    compare_board (&judges, &board);
  }

  tf_exhaustive_clear (&judges.score);
  for (guint goal = 0; goal < G_N_ELEMENTS (judges.goals); goal++)
    tf_exhaustive_clear (&judges.goals[goal]);
}

static void
test_against_exhaustive_search (void)
{
  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++)
    compare_variant (rules, (TfSize){ 2, 2 });

  compare_variant (TF_EVEN_ODDS, (TfSize){ 2, 3 });
  compare_variant (TF_EDGE_FEED, (TfSize){ 3, 2 });
}

static void
test_signature (void)
{
  guint32 signature = 0;

  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++) {
    g_autoptr (TfRecord) record = tf_record_new_dealt (rules, (TfSize){ 2, 3 }, 1);
    const TfBoard *board = &tf_record_get_position (record)->board;
    g_autoptr (TfSolver) solver = prepare_solver (rules, board->size);

    while (!tf_board_is_over (board)) {
      const TfRatedMove best = tf_solver_advise (solver, rules, board, TF_LEVEL_DEEP).moves[0];

      signature = signature * 31 + (guint32) (best.outlook * 0x1p20 + best.chance * 0x1p24);
      tf_record_push (record, best.direction, 0);
    }
  }

  g_assert_cmpuint (signature, ==, SIGNATURE);
}

static void
test_hint_plays_for_the_goal (void)
{
  g_autoptr (TfCoach) coach = tf_coach_new ();
  guint n_against_score = 0;
  guint n_ties = 0;

  tf_coach_prepare (coach, TF_CLASSIC, (TfSize){ 2, 3 }, NULL);

  for (guint seed = 0; seed < N_GAMES; seed++) {
    g_autoptr (TfRecord) record = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 2, 3 }, seed);
    const TfBoard *board = &tf_record_get_position (record)->board;

    while (!tf_board_is_over (board)) {
      const TfAdvice hint = tf_coach_advise (coach, TF_CLASSIC, board, TF_LEVEL_NORMAL);
      const TfRatedMove *first = &hint.moves[0];

      for (const TfRatedMove *move = first + 1; move < first + hint.count; move++) {
        g_assert_cmpfloat (move->chance, <=, first->chance * (1 + TOLERANCE));
        g_assert_true (move->chance < first->chance || move->outlook <= first->outlook);
        n_ties += move->chance == first->chance && move->outlook < first->outlook;
        n_against_score += move->outlook > first->outlook;
      }

      tf_record_push (record, first->direction, 0);
    }
  }

  g_assert_cmpuint (n_ties, >, 0);
  g_assert_cmpuint (n_against_score, >, 0);
}

static void
test_large_tiles (void)
{
  const TfAdvice solved = ask_coach (TF_CLASSIC, "4096 2048 2048/0 0 0");
  const TfAdvice unsolved = ask_coach (TF_CLASSIC, "65536 65536 2/4 8 16");

  g_assert_cmpint (solved.basis, ==, TF_BASIS_TABLE);
  g_assert_cmpuint (solved.goal, ==, 13);
  g_assert_cmpfloat (solved.moves[0].chance, ==, 1);

  g_assert_cmpint (unsolved.basis, !=, TF_BASIS_TABLE);
  g_assert_cmpuint (unsolved.goal, ==, 0);
  g_assert_cmpuint (unsolved.count, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/exact/published-values", test_published_values);
  g_test_add_func ("/exact/against-exhaustive-search", test_against_exhaustive_search);
  g_test_add_func ("/exact/hint-plays-for-the-goal", test_hint_plays_for_the_goal);
  g_test_add_func ("/exact/large-tiles", test_large_tiles);
  g_test_add_func ("/exact/signature", test_signature);

  return g_test_run ();
}
