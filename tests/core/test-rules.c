#include "tf-fixtures.h"

static void
test_find (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (tf_rules_find ("classic", NULL) == TF_CLASSIC);
  g_assert_cmpstr (tf_rules_find ("EVEN", NULL)->name, ==, "Even Odds");
  g_assert_cmpstr (tf_rules_find ("Edge", NULL)->name, ==, "Edge Feed");

  g_assert_null (tf_rules_find ("edgy", &error));
  tf_assert_bad_value (error, "“edgy” is not a rule set");
}

static char *
list_moves (const TfRules *rules, const TfBoard *board)
{
  GString *letters = g_string_new (NULL);

  for (TfDirection direction = TF_LEFT; direction <= TF_DOWN; direction++) {
    TfBoard pushed = *board;
    TfSlide slide;

    if (tf_rules_push (rules, &pushed, direction, &slide))
      g_string_append_c (letters, tf_direction_letter (direction));
    else
      g_assert_true (tf_board_equal (&pushed, board));
  }

  return g_string_free (letters, FALSE);
}

static void
test_what_is_a_move (void)
{
  static const struct {
    const char *board;
    const char *moves[TF_N_RULES];
  } cases[] = {
    { "2 4 0 0/0 0 0 0", { "RD", "RD", "LURD" } },
    { "2 4/0 0", { "D", "D", "LURD" } },
    { "2 4 8/4 8 0/8 2 4", { "URD", "URD", "LURD" } },
    { "2 2/4 8", { "LR", "LR", "LR" } },
    { "2 4/4 2", { "", "", "" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard board = tf_fixture_board (cases[i].board);

    for (guint set = 0; set < TF_N_RULES; set++) {
      g_autofree char *moves = list_moves (&tf_rule_sets[set], &board);

      g_assert_cmpstr (moves, ==, cases[i].moves[set]);
    }
  }
}

static void
test_over_means_no_move (void)
{
  /* Every 2x3 board of empty cells, 2s, 4s and 8s, at two bits a cell. */
  for (guint code = 1; code < 1 << 12; code++) {
    TfBoard board = { .size = { 2, 3 } };

    for (guint cell = 0; cell < 6; cell++)
      board.cells[cell] = code >> 2 * cell & 3;

    for (guint set = 0; set < TF_N_RULES; set++) {
      g_autofree char *moves = list_moves (&tf_rule_sets[set], &board);

      g_assert_cmpint (tf_board_is_over (&board), ==, *moves == '\0');
    }
  }
}

static void
test_trailing_edge (void)
{
  static const guint8 edges[TF_N_DIRECTIONS][2] = {
    [TF_LEFT] = { 5, 8 },
    [TF_UP] = { 7, 8 },
    [TF_RIGHT] = { 0, 3 },
    [TF_DOWN] = { 0, 1 },
  };
  const TfBoard board = tf_fixture_board ("0 0 2/0 0 0/2 0 0");

  for (TfDirection direction = TF_LEFT; direction <= TF_DOWN; direction++) {
    guint8 cells[TF_MAX_CELLS];
    const guint count = tf_rules_list_entries (TF_EDGE_FEED, &board, direction, cells);

    g_assert_cmpmem (cells, count, edges[direction], sizeof edges[direction]);
  }
}

static void
test_last_free_cell_gets_a_tile (void)
{
  for (guint seed = 0; seed < 1000; seed++) {
    for (guint set = 0; set < TF_N_RULES; set++) {
      g_autoptr (TfRecord) record = tf_fixture_record (&tf_rule_sets[set], "8 8/32 64", seed);

      g_assert_true (tf_record_push (record, TF_LEFT, 0));
      g_assert_cmpuint (tf_record_get_position (record)->board.cells[1], !=, 0);
    }
  }
}

static void
test_allow (void)
{
  static const struct {
    TfArrivals arrivals;
    gboolean in_classic;
    gboolean in_edge_feed;
  } cases[] = {
    { { 1, { { 2, 1 } } }, TRUE, TRUE },
    { { 1, { { 1, 2 } } }, TRUE, FALSE },
    { { 2, { { 2, 1 }, { 5, 2 } } }, FALSE, TRUE },
    { { 2, { { 2, 1 }, { 4, 1 } } }, FALSE, FALSE },
    { { 2, { { 2, 1 }, { 2, 1 } } }, FALSE, FALSE },
    { { 3, { { 2, 1 }, { 5, 1 } } }, FALSE, FALSE },
    { { 0, { { 2, 1 } } }, FALSE, FALSE },
    { { 1, { { 0, 1 } } }, FALSE, FALSE },
    { { 1, { { 6, 1 } } }, FALSE, FALSE },
    { { 1, { { 2, 0 } } }, FALSE, FALSE },
    { { 1, { { 2, 3 } } }, FALSE, FALSE },
  };
  const TfBoard slid = tf_fixture_board ("2 0 0/0 0 0");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfArrivals *tiles = &cases[i].arrivals;

    g_test_message ("case %u", i);
    g_assert_cmpint (tf_rules_allow (TF_CLASSIC, &slid, TF_LEFT, tiles), ==, cases[i].in_classic);
    g_assert_cmpint (tf_rules_allow (TF_EDGE_FEED, &slid, TF_LEFT, tiles), ==,
                     cases[i].in_edge_feed);
  }
}

static void
test_score (void)
{
  static const guint64 before[TF_N_RULES] = { 0, 64, 0 };
  static const guint64 after[TF_N_RULES] = { 132, 128, 132 };

  for (guint set = 0; set < TF_N_RULES; set++) {
    g_autoptr (TfRecord) record = tf_fixture_record (&tf_rule_sets[set], "64 64/2 2", 1);

    g_assert_cmpuint (tf_record_get_position (record)->score, ==, before[set]);
    tf_record_push (record, TF_LEFT, 0);
    g_assert_cmpuint (tf_record_get_position (record)->score, ==, after[set]);
  }
}

/* Each game goes round left, up, right and down until it is over. Players keep and share seeds, so
 * these results hold in every release. */
static void
test_seeded_games (void)
{
  static const struct {
    const char *rules;
    TfSize size;
    guint64 seed;
    guint turns;
    guint score;
    const char *end;
  } games[] = {
    { "classic", { 4, 4 }, 1, 148, 1448, "2 16 4 8/4 64 2 4/16 32 16 32/2 128 2 4" },
    { "classic", { 3, 5 }, G_MAXUINT64, 82, 596, "2 8 2 32 4/8 16 4 16 8/2 64 2 8 4" },
    { "even", { 4, 4 }, 2, 102, 128, "4 16 4 2/8 4 2 8/16 32 128 4/2 4 16 64" },
    { "even", { 2, 2 }, 0, 6, 8, "8 4/4 8" },
    { "edge", { 4, 4 }, 3, 50, 836, "2 4 64 4/64 8 4 32/4 16 32 8/2 8 4 2" },
    { "edge", { 6, 3 }, 2048, 37, 536, "4 2 4/16 4 2/2 16 8/32 64 2/8 16 8/2 8 4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    const TfRules *rules = tf_rules_find (games[i].rules, NULL);
    g_autoptr (TfRecord) record = tf_record_new_dealt (rules, games[i].size, games[i].seed);
    const TfPosition *position = tf_record_get_position (record);

    for (guint push = 0; !tf_board_is_over (&position->board); push++)
      tf_record_push (record, push % TF_N_DIRECTIONS, 0);

    tf_assert_board (&position->board, games[i].end);
    g_assert_cmpuint (position->turn, ==, games[i].turns);
    g_assert_cmpuint (position->score, ==, games[i].score);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/find", test_find);
  g_test_add_func ("/rules/what-is-a-move", test_what_is_a_move);
  g_test_add_func ("/rules/over-means-no-move", test_over_means_no_move);
  g_test_add_func ("/rules/trailing-edge", test_trailing_edge);
  g_test_add_func ("/rules/last-free-cell-gets-a-tile", test_last_free_cell_gets_a_tile);
  g_test_add_func ("/rules/allow", test_allow);
  g_test_add_func ("/rules/score", test_score);
  g_test_add_func ("/rules/seeded-games", test_seeded_games);

  return g_test_run ();
}
