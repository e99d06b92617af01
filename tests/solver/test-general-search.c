#include "tf-estimate.h"
#include "tf-fixtures.h"
#include "tf-general-search.h"
#include "tf-players.h"
#include "tf-survival.h"

static TfAdvice
advise (const TfRules *rules, const TfBoard *board, TfLevel level, TfPurpose purpose)
{
  g_autofree TfMemo *memo = g_new0 (TfMemo, 1);
  TfGeneralSearch *search = tf_general_search_new (&tf_rule_of_thumb, memo);
  TfAdvice advice;

  tf_memo_forget (memo);
  advice = tf_general_search_advise (search, rules, board, level, purpose);
  tf_general_search_free (search);
  return advice;
}

static void
check_push (TfLineTable *table, const TfRules *rules, const TfBoard *board, TfDirection direction)
{
  const TfGrid grid = tf_grid_from_board (board);
  TfBoard slid = *board;
  TfGrid expected;
  TfGridMove move;
  TfSlide slide;

  g_assert_cmpint (tf_grid_push (&grid, table, rules, direction, &move), ==,
                   tf_rules_push (rules, &slid, direction, &slide));
  expected = tf_grid_from_board (&slid);
  g_assert_cmpmem (move.grid.lines, sizeof move.grid.lines, expected.lines, sizeof expected.lines);
}

/* With ranks from both ends of the range, and often full. */
static void
test_grid_follows_the_rules (void)
{
  static const TfRank ranks[] = { 1, 2, 3, TF_MAX_RANK - 2, TF_MAX_RANK - 1, 0 };
  TfLineTable *table = tf_line_table_new (&tf_rule_of_thumb);
  TfChance chance = { 1 };

  for (guint round = 0; round < 3000; round++) {
    TfBoard board = { tf_fixture_random_size (&chance) };

    for (guint cell = 0; cell < tf_size_cells (board.size); cell++)
      board.cells[cell] = ranks[tf_chance_below (&chance, G_N_ELEMENTS (ranks) - round % 2)];

    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
      check_push (table, &tf_rule_sets[round % TF_N_RULES], &board, direction);
  }

  tf_line_table_free (table);
}

/* The chance of making this move and so many more, with no short cut. */
static double
survive_plainly (const TfRules *rules, const TfBoard *board, TfDirection direction, guint n_moves)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  TfBoard slid = *board;
  TfSlide slide;
  double chance = 0;

  if (!tf_rules_push (rules, &slid, direction, &slide))
    return 0;
  if (n_moves == 0)
    return 1;

  for (guint i = tf_odds_list (rules, &slid, direction, outcomes); i-- > 0;) {
    TfBoard next = slid;
    double best = 0;

    tf_arrivals_place (&outcomes[i].arrivals, &next);
    for (TfDirection reply = 0; reply < TF_N_DIRECTIONS && best < 1 - 1e-6; reply++) {
      const double after = survive_plainly (rules, &next, reply, n_moves - 1);

      best = MAX (best, after);
    }
    chance += outcomes[i].chance * best;
  }

  return chance;
}

/* Returns how many of the chances were neither 0 nor 1. */
static guint
check_survival (const TfRules *rules, const TfBoard *board)
{
  const TfAdvice advice = advise (rules, board, TF_LEVEL_QUICK, TF_PURPOSE_ASSESS);
  guint n_open = 0;

  for (guint i = 0; i < advice.count && advice.horizon <= 6; i++) {
    const TfRatedMove *move = &advice.moves[i];

    /* The other half of the search may have seen the end past the horizon. */
    if (move->survival > 0)
      g_assert_cmpfloat_with_epsilon (
          move->survival, survive_plainly (rules, board, move->direction, advice.horizon), 1e-5);
    n_open += move->survival > 0 && move->survival < 1;
  }

  return n_open;
}

static void
test_survival_is_true (void)
{
  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++) {
    guint n_open = 0;

    for (guint seed = 0; seed < 6; seed++) {
      g_autoptr (TfRecord) game =
          tf_player_play_game (&(TfPlayer){ 0 }, rules, (TfSize){ 2, 5 }, seed);

      for (guint back = 1; back <= 3; back++) {
        const TfBoard board =
            tf_record_position_at (game, tf_record_get_length (game) - back).board;

        n_open += check_survival (rules, &board);
      }
    }

    g_assert_cmpuint (n_open, >=, 5);
  }
}

static void
test_sums_up (void)
{
  TfAdvice estimate = { .count = 2, .moves = { { .survival = 1 }, { .survival = 1 } } };

  estimate.horizon = 3;
  g_assert_cmpint (tf_survival_sum_up (&estimate, TF_CLASSIC), ==, TF_RISK_UNKNOWN);
  g_assert_cmpint (tf_survival_sum_up (&estimate, tf_rules_find ("edge", NULL)), ==, TF_RISK_NONE);

  estimate.horizon = 5;
  g_assert_cmpint (tf_survival_sum_up (&estimate, TF_CLASSIC), ==, TF_RISK_NONE);

  estimate.moves[1].survival = 0.998F;
  g_assert_cmpint (tf_survival_sum_up (&estimate, TF_CLASSIC), ==, TF_RISK_FOUND);
}

static gboolean
purposes_agree (const char *text, TfLevel play, TfLevel assess)
{
  const TfBoard board = tf_fixture_board (text);

  return advise (TF_CLASSIC, &board, play, TF_PURPOSE_PLAY).moves[0].outlook
         == advise (TF_CLASSIC, &board, assess, TF_PURPOSE_ASSESS).moves[0].outlook;
}

static void
test_glances_only_at_calm_boards (void)
{
  static const char calm[] = "256 64 4 2 0/16 32 8 0 0/4 2 2 0 0/2 8 0 0 0/0 0 0 0 0";
  static const char crowded[] = "256 64 32 16 4/2 8 4 2 0";

  g_assert_true (purposes_agree (calm, TF_LEVEL_QUICK, TF_LEVEL_DEEP));
  g_assert_false (purposes_agree (calm, TF_LEVEL_DEEP, TF_LEVEL_DEEP));
  g_assert_true (purposes_agree (crowded, TF_LEVEL_NORMAL, TF_LEVEL_NORMAL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/general-search/grid-follows-the-rules", test_grid_follows_the_rules);
  g_test_add_func ("/general-search/survival-is-true", test_survival_is_true);
  g_test_add_func ("/general-search/sums-up", test_sums_up);
  g_test_add_func ("/general-search/glances-only-at-calm-boards", test_glances_only_at_calm_boards);

  return g_test_run ();
}
