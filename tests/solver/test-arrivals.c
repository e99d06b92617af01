#include "tf-fixtures.h"
#include "tf-odds.h"

#define N_DRAWS 40000
/* Four standard errors of a share of one half. */
#define TOLERANCE 0.01

static TfBoard
with_arrivals (TfBoard board, const TfArrivals *arrivals)
{
  tf_arrivals_place (arrivals, &board);
  return board;
}

static void
check_against_draws (const TfRules *rules, const TfBoard *slid)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  const guint count = tf_odds_list (rules, slid, TF_LEFT, outcomes);
  guint hits[TF_MAX_OUTCOMES] = { 0 };
  guint all_hits = 0;

  for (guint turn = 0; turn < N_DRAWS; turn++) {
    const TfArrivals arrivals = tf_rules_draw (rules, slid, TF_LEFT, tf_chance_for_turn (1, turn));
    const TfBoard drawn = with_arrivals (*slid, &arrivals);

    for (guint i = 0; i < count; i++) {
      const TfBoard listed = with_arrivals (*slid, &outcomes[i].arrivals);

      hits[i] += tf_board_equal (&drawn, &listed);
    }
  }

  for (guint i = 0; i < count; i++) {
    g_assert_cmpfloat_with_epsilon ((double) hits[i] / N_DRAWS, outcomes[i].chance, TOLERANCE);
    all_hits += hits[i];
  }

  /* Each draw is listed, and only once. */
  g_assert_cmpuint (all_hits, ==, N_DRAWS);
}

static void
test_matches_draws (void)
{
  static const char *const boards[] = { "2 4/8 0", "2 0 0/4 8 0", "2 0/4 0/0 0/8 2" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    const TfBoard slid = tf_fixture_board (boards[i]);

    for (guint j = 0; j < TF_N_RULES; j++)
      check_against_draws (&tf_rule_sets[j], &slid);
  }
}

static double
chance_of_pair (TfSize size)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  const guint count = tf_odds_list (TF_EDGE_FEED, &(TfBoard){ size, { 1 } }, TF_LEFT, outcomes);
  double chance = 0;

  for (guint i = 0; i < count; i++)
    chance += outcomes[i].arrivals.count == 2 ? outcomes[i].chance : 0;

  return chance;
}

static void
test_pairs_on_a_free_edge (void)
{
  g_assert_cmpfloat_with_epsilon (chance_of_pair ((TfSize){ 4, 4 }), 0.9238, 0.0001);
  g_assert_cmpfloat_with_epsilon (chance_of_pair ((TfSize){ 9, 9 }), 0.9996, 0.0001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/arrivals/matches-draws", test_matches_draws);
  g_test_add_func ("/arrivals/pairs-on-a-free-edge", test_pairs_on_a_free_edge);

  return g_test_run ();
}
