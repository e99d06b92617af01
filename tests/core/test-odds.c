#include "tf-fixtures.h"

#define N_DRAWS 100000
/* Three standard errors of a share of one half. */
#define TOLERANCE 0.005

/* The seeds are fixed, so each of these tests always gives the same answer. */

typedef struct {
  guint tiles;
  guint fours;
  guint pairs;
  guint at_cell[TF_MAX_CELLS];
} Tally;

#define assert_share(part, whole, expected)                                                        \
  g_assert_cmpfloat_with_epsilon ((double) (part) / (whole), expected, TOLERANCE)

static void
count_tile (Tally *tally, TfTile tile)
{
  g_assert_true (tile.rank == 1 || tile.rank == 2);
  tally->tiles++;
  tally->fours += tile.rank == 2;
  tally->at_cell[tile.cell]++;
}

/* Draws as real games do: for neighbouring turns of neighbouring seeds. */
static Tally
draw_after_left (const TfRules *rules, const TfBoard *slid)
{
  Tally tally = { 0 };

  for (guint i = 0; i < N_DRAWS; i++) {
    const TfChance chance = tf_chance_for_turn (i / 100, 1 + i % 100);
    const TfArrivals arrivals = tf_rules_draw (rules, slid, TF_LEFT, chance);

    g_assert_true (tf_rules_allow (rules, slid, TF_LEFT, &arrivals));
    tally.pairs += arrivals.count == 2;
    for (guint j = 0; j < arrivals.count; j++)
      count_tile (&tally, arrivals.tiles[j]);
  }

  return tally;
}

/* The cells marked x share the tiles equally, and no other gets any. */
static void
assert_spread (const Tally *tally, const char *map)
{
  guint n_marked = 0;

  for (guint cell = 0; map[cell] != '\0'; cell++)
    n_marked += map[cell] == 'x';

  for (guint cell = 0; map[cell] != '\0'; cell++) {
    if (map[cell] == 'x')
      assert_share (tally->at_cell[cell], tally->tiles, 1.0 / n_marked);
    else
      g_assert_cmpuint (tally->at_cell[cell], ==, 0);
  }
}

static void
check_anywhere (const TfRules *rules, double four_share)
{
  const TfBoard slid = tf_fixture_board ("2 4 0 0/0 0 0 0/8 0 0 0/0 0 0 0");
  const Tally tally = draw_after_left (rules, &slid);

  g_assert_cmpuint (tally.tiles, ==, N_DRAWS);
  assert_share (tally.fours, tally.tiles, four_share);
  assert_spread (&tally, "..xxxxxx.xxxxxxx");
}

static void
test_classic (void)
{
  check_anywhere (TF_CLASSIC, 0.1);
}

static void
test_even_odds (void)
{
  check_anywhere (TF_EVEN_ODDS, 0.5);
}

static void
test_edge_feed (void)
{
  /* With n free cells, pairs are 1 - n * 0.7 * 0.3^(n-1) / (1 - 0.3^n) of the draws. */
  static const struct {
    const char *slid;
    const char *map;
    double pair_share;
  } cases[] = {
    { "2 0/0 0/0 0/0 0", ".x.x.x.x", 0.924 },
    { "2 0/2 4/0 0/0 0", ".x...x.x", 0.806 },
    { "2 4/0 0/0 0/2 4", "...x.x..", 0.538 },
    { "2 4/4 2/0 0/2 4", ".....x..", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard slid = tf_fixture_board (cases[i].slid);
    const Tally tally = draw_after_left (TF_EDGE_FEED, &slid);

    assert_share (tally.pairs, N_DRAWS, cases[i].pair_share);
    assert_share (tally.fours, tally.tiles, 0.5);
    assert_spread (&tally, cases[i].map);
  }
}

static void
check_deal (const TfRules *rules, guint n_tiles, double four_share)
{
  Tally tally = { 0 };

  for (guint seed = 0; seed < N_DRAWS; seed++) {
    const TfBoard board = tf_rules_deal (rules, (TfSize){ 2, 3 }, seed);

    for (guint cell = 0; cell < tf_size_cells (board.size); cell++)
      if (board.cells[cell] != 0)
        count_tile (&tally, (TfTile){ (guint8) cell, board.cells[cell] });

    g_assert_cmpuint (tally.tiles, ==, (guint64) (seed + 1) * n_tiles);
  }

  assert_share (tally.fours, tally.tiles, four_share);
  assert_spread (&tally, "xxxxxx");
}

static void
test_starting_tiles (void)
{
  check_deal (TF_CLASSIC, 2, 0.1);
  check_deal (TF_EVEN_ODDS, 1, 0.5);
  check_deal (TF_EDGE_FEED, 2, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/odds/classic", test_classic);
  g_test_add_func ("/odds/even-odds", test_even_odds);
  g_test_add_func ("/odds/edge-feed", test_edge_feed);
  g_test_add_func ("/odds/starting-tiles", test_starting_tiles);

  return g_test_run ();
}
