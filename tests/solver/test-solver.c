#include "tf-exhaustive.h"
#include "tf-fixtures.h"
#include "tf-players.h"

/* Changes only with the weights or with what the search does, never with the machine. */
#define SIGNATURE "727df2019ca3de1638bcce9621d94b62"

static TfAdvice
advise (TfSolver *solver, const TfRules *rules, const char *text, TfLevel level)
{
  const TfBoard board = tf_fixture_board (text);

  return tf_solver_advise (solver, rules, &board, level);
}

static void
append_advice (GString *text, const TfAdvice *advice)
{
  for (guint i = 0; i < advice->count; i++)
    g_string_append_printf (text, "%c %a %a;", tf_direction_letter (advice->moves[i].direction),
                            advice->moves[i].outlook, advice->moves[i].survival);
}

static void
test_signature (void)
{
  static const char *const boards[] = {
    "2 0 0 0/0 0 4 0/0 0 0 0/0 0 0 0",
    "16384 8192 4096 2048/64 128 256 1024/32 8 2 0/4 2 0 0",
    "2048 4096 8192 16384/1024 512 256 128/8 32 16 4/2 0 0 2",
    "2 64 4 2/16 512 32 8/4 128 2 0/2 8 0 2",
    "131072 64 4 2/16 512 32 8/4 128 2 0/2 8 0 2",
    "64 32 8/4 16 2/0 2 0",
    "512 64 8/128 16 2/32 2 0/4 0 0",
    "256 64 4 2 0/16 32 8 0 0/4 2 2 0 0/2 8 0 0 0/0 0 0 0 0",
  };
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  g_autoptr (GString) answers = g_string_new (NULL);
  g_autofree char *signature = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    for (guint j = 0; j < TF_N_RULES * TF_N_LEVELS; j++) {
      const TfAdvice advice =
          advise (solver, &tf_rule_sets[j / TF_N_LEVELS], boards[i], j % TF_N_LEVELS);

      append_advice (answers, &advice);
    }
  }

  signature = g_compute_checksum_for_string (G_CHECKSUM_MD5, answers->str, -1);
  g_assert_cmpstr (signature, ==, SIGNATURE);
}

/* Often full or nearly so, and now and then with the largest tiles there are. */
static TfBoard
random_board (TfChance *chance)
{
  static const TfRank highest[] = { 3, 15, 16, TF_MAX_TYPED_RANK };
  const TfRank top = highest[tf_chance_below (chance, G_N_ELEMENTS (highest))];
  const guint free_percent = tf_chance_below (chance, 2) * tf_chance_below (chance, 100);
  TfBoard board = { tf_chance_below (chance, 2) ? TF_DEFAULT_SIZE : tf_fixture_random_size (chance),
                    { top } };

  for (guint cell = 1; cell < tf_size_cells (board.size); cell++)
    if (tf_chance_below (chance, 100) >= free_percent)
      board.cells[cell] = 1 + tf_chance_below (chance, top);

  return board;
}

static void
test_names_the_legal_moves (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  TfChance chance = { 1 };

  for (guint round = 0; round < 1500; round++) {
    const TfRules *rules = &tf_rule_sets[round % TF_N_RULES];
    const TfBoard board = random_board (&chance);
    const TfAdvice advice = tf_solver_advise (solver, rules, &board, TF_LEVEL_QUICK);

    g_assert_cmpint (advice.count == 0, ==, tf_board_is_over (&board));

    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
      const TfRatedMove *move = tf_advice_find (&advice, direction);
      TfBoard slid = board;
      TfSlide slide;

      g_assert_cmpint (move != NULL, ==, tf_rules_push (rules, &slid, direction, &slide));
      g_assert_true (move == NULL
                     || (move->outlook > 0 && move->outlook <= advice.moves[0].outlook));
    }
  }
}

static void
test_forgets (void)
{
  g_autoptr (TfSolver) used = tf_fixture_solver ();
  g_autoptr (TfRecord) game =
      tf_player_play_game (&(TfPlayer){ 0 }, TF_CLASSIC, TF_DEFAULT_SIZE, 1);

  /* Each board comes up under every rule set, and right after the one that led to it. */
  for (guint i = 0; i < 20 * TF_N_RULES; i++) {
    const TfRules *rules = &tf_rule_sets[i % TF_N_RULES];
    const guint turn = tf_record_get_length (game) - 20 + i / TF_N_RULES;
    const TfBoard board = tf_record_position_at (game, turn).board;
    g_autoptr (TfSolver) fresh = tf_fixture_solver ();
    const TfAdvice expected = tf_solver_advise (fresh, rules, &board, TF_LEVEL_NORMAL);
    const TfAdvice advice = tf_solver_advise (used, rules, &board, TF_LEVEL_NORMAL);

    g_assert_cmpmem (advice.moves, advice.count * sizeof (TfRatedMove), expected.moves,
                     expected.count * sizeof (TfRatedMove));
  }
}

/* Returns how many of the game's positions the solver followed to the end. */
static guint
check_exact_advice (TfSolver *solver, TfExhaustive *exhaustive, const TfRecord *game)
{
  guint n_exact = 0;

  for (guint turn = 0; turn < tf_record_get_length (game); turn++) {
    const TfBoard board = tf_record_position_at (game, turn).board;
    const TfAdvice advice = tf_solver_advise (solver, exhaustive->rules, &board, TF_LEVEL_NORMAL);

    if (advice.basis != TF_BASIS_EXACT)
      continue;

    n_exact++;
    for (guint i = 0; i < advice.count; i++)
      g_assert_cmpfloat_with_epsilon (
          advice.moves[i].outlook,
          tf_exhaustive_rate (exhaustive, &board, advice.moves[i].direction), 1e-4);
  }

  return n_exact;
}

static void
test_matches_exhaustive_search (void)
{
  g_autoptr (TfSolver) solver = tf_solver_new ();

  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++) {
    g_auto (TfExhaustive) exhaustive = { rules };
    guint n_exact = 0;

    for (guint seed = 0; seed < 12; seed++) {
      const TfSize size = { 2, seed < 10 ? 2 : 3 };
      g_autoptr (TfRecord) game =
          tf_player_play_game (&(TfPlayer){ .solver = solver }, rules, size, seed);

      n_exact += check_exact_advice (solver, &exhaustive, game);
    }

    g_assert_cmpuint (n_exact, >=, 10);
  }
}

/* A push right loses at once. */
static void
test_avoids_losing (void)
{
  static const char board[] = "128 64 32 16/256 32 16 8/512 64 8 2/16 32 128 0";
  g_autoptr (TfSolver) with_network = tf_fixture_solver ();
  g_autoptr (TfSolver) without = tf_solver_new ();

  for (guint i = 0; i < 2 * TF_N_LEVELS; i++) {
    const TfAdvice advice = advise (i % 2 ? with_network : without, TF_CLASSIC, board, i / 2);

    g_assert_cmpint (advice.basis == TF_BASIS_NETWORK, ==, i % 2);
    g_assert_cmpint (advice.moves[0].direction, ==, TF_DOWN);
    g_assert_cmpfloat_with_epsilon (tf_advice_find (&advice, TF_RIGHT)->outlook, 1, 0.01);
  }
}

/* After a push right, the reply that the network likes best can lose at once; another is safe. */
static void
test_second_thoughts (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();

  for (TfLevel level = 0; level < TF_N_LEVELS; level++) {
    const TfAdvice advice =
        advise (solver, TF_CLASSIC, "256 128 16 8/128 32 8 4/8 4 2 0/16 8 4 0", level);

    g_assert_cmpfloat (tf_advice_find (&advice, TF_RIGHT)->outlook, >,
                       0.95 * advice.moves[0].outlook);
  }
}

/* After a push right only a 4 keeps the game going, and Even Odds brings five times as many. On
 * this size one network serves both, so nothing else differs. */
static void
test_odds_matter (void)
{
  static const char board[] = "8 16 32 16/4 64 128 256/8 16 32 0";
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  const TfAdvice classic = advise (solver, TF_CLASSIC, board, TF_LEVEL_NORMAL);
  const TfAdvice even = advise (solver, TF_EVEN_ODDS, board, TF_LEVEL_NORMAL);

  g_assert_cmpfloat_with_epsilon (tf_advice_find (&even, TF_RIGHT)->outlook
                                      / tf_advice_find (&classic, TF_RIGHT)->outlook,
                                  5, 1.5);
}

static void
test_large_tiles (void)
{
  static const char *const boards[] = {
    "32768 32768 4 2/2 4 8 16/4 8 16 32/8 16 32 64",
    "65536 65536 4 2/2 4 8 16/4 8 16 32/8 16 32 64",
  };
  g_autoptr (TfSolver) solver = tf_fixture_solver ();

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    const TfAdvice advice = advise (solver, TF_CLASSIC, boards[i], TF_LEVEL_NORMAL);

    g_assert_cmpuint (advice.count, ==, 2);
    g_assert_nonnull (tf_advice_find (&advice, TF_LEFT));
    g_assert_nonnull (tf_advice_find (&advice, TF_RIGHT));
  }
}

static void
test_starts_over (void)
{
  static const char *const pairs[][2] = {
    { "2048 4096 8192 32768/1024 512 256 64/4 8 16 2/0 0 2 2",
      "2048 4096 8192 16384/1024 512 256 64/4 8 16 2/0 0 2 2" },
    { "65536 32768 512 4/2 8 0 0/0 0 2 0/0 0 0 2", "16384 8192 512 4/2 8 0 0/0 0 2 0/0 0 0 2" },
  };
  g_autoptr (TfSolver) solver = tf_fixture_solver ();

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++) {
    const TfAdvice late = advise (solver, TF_CLASSIC, pairs[i][0], TF_LEVEL_NORMAL);
    const TfAdvice early = advise (solver, TF_CLASSIC, pairs[i][1], TF_LEVEL_NORMAL);

    g_assert_cmpmem (late.moves, late.count * sizeof (TfRatedMove), early.moves,
                     early.count * sizeof (TfRatedMove));
  }
}

/* Under Edge Feed that holds only if the search keeps track of which edge the tiles come in at. */
static void
test_turned_boards (void)
{
  static const TfVariant variants[] = { { TF_CLASSIC, { 3, 4 } }, { TF_EDGE_FEED, { 4, 4 } } };
  g_autoptr (TfSolver) solver = tf_fixture_solver ();

  for (guint i = 0; i < G_N_ELEMENTS (variants) * TF_N_TURNINGS; i++) {
    const TfVariant variant = variants[i / TF_N_TURNINGS];
    g_autoptr (TfRecord) game =
        tf_player_play_game (&(TfPlayer){ 0 }, variant.rules, variant.size, i);
    const TfBoard board = tf_record_position_at (game, tf_record_get_length (game) / 2).board;
    const TfBoard turned = tf_fixture_turn (&board, i % TF_N_TURNINGS);
    const TfAdvice advice = tf_solver_advise (solver, variant.rules, &board, TF_LEVEL_QUICK);
    const TfAdvice same = tf_solver_advise (solver, variant.rules, &turned, TF_LEVEL_QUICK);

    g_assert_cmpint (advice.basis, ==, TF_BASIS_NETWORK);
    g_assert_cmpuint (same.count, ==, advice.count);
    for (const TfRatedMove *move = advice.moves; move < advice.moves + advice.count; move++)
      g_assert_cmpfloat_with_epsilon (
          tf_advice_find (&same, tf_turning_apply_to_direction (i % TF_N_TURNINGS, move->direction))
              ->outlook,
          move->outlook, 0.02 * move->outlook);
  }
}

static guint
count_moves_lasted (TfSolver *solver, const TfRules *rules, const char *board)
{
  guint moves = 0;

  for (guint seed = 0; seed < 6; seed++) {
    g_autoptr (TfRecord) game = tf_fixture_record (rules, board, seed);

    tf_player_play_until (&(TfPlayer){ .solver = solver }, game, 2000);
    moves += tf_record_get_length (game);
  }

  return moves;
}

static void
test_learnt_games (void)
{
  static const struct {
    const TfRules *rules;
    const char *board;
  } cases[] = {
    { TF_CLASSIC, "2 0 0 0/0 0 0 0/0 0 2 0" },
    { TF_CLASSIC, "2 0 0/0 0 0/0 0 0/0 2 0" },
    { TF_EDGE_FEED, "2 0 0 0/0 0 0 0/0 0 0 0/0 0 2 0" },
    { TF_CLASSIC, "65536 32768 0 0/0 0 0 0/0 0 2 0/0 0 0 2" },
  };
  g_autoptr (TfSolver) with_network = tf_fixture_solver ();
  g_autoptr (TfSolver) without = tf_solver_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (count_moves_lasted (with_network, cases[i].rules, cases[i].board), >,
                      count_moves_lasted (without, cases[i].rules, cases[i].board) * 5 / 4);
}

static void
test_wins (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();

  for (guint8 side = 4; side <= 5; side++) {
    g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, (TfSize){ side, side }, 1);

    tf_player_play_until (&(TfPlayer){ .solver = solver }, game, 1200);
    g_assert_true (tf_board_is_won (&tf_record_get_position (game)->board));
  }
}

/* Classic's network alone loses one game in twenty this early. */
static void
test_even_odds_opening (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  guint n_lost = 0;

  for (guint seed = 0; seed < 150; seed++) {
    g_autoptr (TfRecord) game = tf_record_new_dealt (TF_EVEN_ODDS, TF_DEFAULT_SIZE, seed);

    tf_player_play_until (&(TfPlayer){ .solver = solver }, game, 700);
    n_lost += tf_board_is_over (&tf_record_get_position (game)->board);
  }

  g_assert_cmpuint (n_lost, <=, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/signature", test_signature);
  g_test_add_func ("/solver/names-the-legal-moves", test_names_the_legal_moves);
  g_test_add_func ("/solver/forgets", test_forgets);
  g_test_add_func ("/solver/matches-exhaustive-search", test_matches_exhaustive_search);
  g_test_add_func ("/solver/avoids-losing", test_avoids_losing);
  g_test_add_func ("/solver/second-thoughts", test_second_thoughts);
  g_test_add_func ("/solver/odds-matter", test_odds_matter);
  g_test_add_func ("/solver/large-tiles", test_large_tiles);
  g_test_add_func ("/solver/starts-over", test_starts_over);
  g_test_add_func ("/solver/turned-boards", test_turned_boards);
  g_test_add_func ("/solver/learnt-games", test_learnt_games);
  g_test_add_func ("/solver/wins", test_wins);
  g_test_add_func ("/solver/even-odds-opening", test_even_odds_opening);

  return g_test_run ();
}
