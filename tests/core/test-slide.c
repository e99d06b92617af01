#include "tf-fixtures.h"

#define LONGEST_LINE 5
/* Empty, and enough ranks for all cells of the longest line to differ. */
#define N_RANKS 6

/* The rule as a player would put it, sharing no method with tf_slide_line(): close the gaps, then
 * each run of equal tiles becomes half as many doubled ones, and any odd one out follows them. */
static guint64
slide_by_runs (const TfRank *line, guint length, TfRank *slid, guint8 *destinations)
{
  guint places[LONGEST_LINE] = { 0 };
  guint n_tiles = 0;
  guint filled = 0;
  guint64 points = 0;

  for (guint place = 0; place < length; place++)
    if (line[place] != 0)
      places[n_tiles++] = place;

  for (guint start = 0, run = 0; start < n_tiles; start += run, run = 0) {
    const TfRank rank = line[places[start]];

    for (; start + run < n_tiles && line[places[start + run]] == rank; run++)
      destinations[places[start + run]] = (guint8) (filled + run / 2);

    for (guint pair = 0; pair < run / 2; pair++) {
      slid[filled++] = rank + 1;
      points += G_GUINT64_CONSTANT (2) << rank;
    }
    if (run % 2 == 1)
      slid[filled++] = rank;
  }

  return points;
}

/* The digits of the code are the tiles. */
static void
check_line (guint code, guint length)
{
  TfRank line[LONGEST_LINE] = { 0 };
  TfRank expected[LONGEST_LINE] = { 0 };
  guint8 destinations[LONGEST_LINE] = { 0 };
  guint8 expected_destinations[LONGEST_LINE] = { 0 };
  guint64 expected_points = 0;

  for (guint place = 0; place < length; place++, code /= N_RANKS)
    line[place] = code % N_RANKS;

  expected_points = slide_by_runs (line, length, expected, expected_destinations);
  g_assert_cmpuint (tf_slide_line (line, length, destinations), ==, expected_points);
  g_assert_cmpmem (line, sizeof line, expected, sizeof expected);
  g_assert_cmpmem (destinations, length, expected_destinations, length);
}

static void
test_every_line (void)
{
  for (guint length = 1, n_lines = N_RANKS; length <= LONGEST_LINE; length++, n_lines *= N_RANKS)
    for (guint code = 0; code < n_lines; code++)
      check_line (code, length);
}

static void
test_examples (void)
{
  static const struct {
    const char *before;
    TfDirection direction;
    const char *after;
    guint64 points;
  } cases[] = {
    { "2 2 2 2/0 0 0 0", TF_LEFT, "4 4 0 0/0 0 0 0", 8 },
    { "2 2 2 0/0 0 0 0", TF_LEFT, "4 2 0 0/0 0 0 0", 4 },
    { "2 2 2 0/0 0 0 0", TF_RIGHT, "0 0 2 4/0 0 0 0", 4 },
    { "2 4 0 0/0 0 0 0", TF_LEFT, "2 4 0 0/0 0 0 0", 0 },
    { "4 64 32 32/0 0 0 0", TF_RIGHT, "0 4 64 64/0 0 0 0", 64 },
    { "16 16 4 2/0 0 0 0", TF_LEFT, "32 4 2 0/0 0 0 0", 32 },
    { "2 0/2 8/2 8", TF_UP, "4 16/2 0/0 0", 20 },
    { "2 8/2 8/2 0", TF_DOWN, "0 0/2 0/4 16", 20 },
    { "131072 131072 0 0/0 0 0 0", TF_LEFT, "262144 0 0 0/0 0 0 0", 262144 },
    { "1099511627776 1099511627776/0 0", TF_LEFT, "2199023255552 0/0 0", 2199023255552 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    TfBoard board = tf_fixture_board (cases[i].before);
    TfSlide slide;

    tf_slide_board (&board, cases[i].direction, &slide);
    tf_assert_board (&board, cases[i].after);
    g_assert_cmpuint (slide.merged_sum, ==, cases[i].points);
    g_assert_cmpint (slide.moved, ==, !g_str_equal (cases[i].before, cases[i].after));
  }
}

static TfBoard
random_board (TfChance *chance)
{
  TfBoard board = { .size = tf_fixture_random_size (chance) };

  for (guint cell = 0; cell < tf_size_cells (board.size); cell++)
    board.cells[cell] = (TfRank) tf_chance_below (chance, 4);

  return board;
}

static TfBoard
turn_clockwise (const TfBoard *board)
{
  const guint rows = board->size.rows;
  const guint columns = board->size.columns;
  TfBoard turned = { .size = { board->size.columns, board->size.rows } };

  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      turned.cells[column * rows + rows - 1 - row] = board->cells[row * columns + column];

  return turned;
}

static void
test_symmetry (void)
{
  TfChance chance = { 1 };

  for (guint i = 0; i < 2000; i++) {
    TfBoard board = random_board (&chance);
    TfBoard turned = turn_clockwise (&board);
    TfSlide slide;
    TfSlide turned_slide;

    /* The directions are listed clockwise. */
    tf_slide_board (&board, i % TF_N_DIRECTIONS, &slide);
    tf_slide_board (&turned, (i + 1) % TF_N_DIRECTIONS, &turned_slide);

    board = turn_clockwise (&board);
    g_assert_true (tf_board_equal (&board, &turned));
    g_assert_cmpuint (slide.merged_sum, ==, turned_slide.merged_sum);
    g_assert_cmpint (slide.moved, ==, turned_slide.moved);
  }
}

/* Each cell holds the sum of the tiles said to have gone there, so the whole sum is kept too. */
static void
test_destinations (void)
{
  TfChance chance = { 2 };

  for (guint i = 0; i < 2000; i++) {
    const TfBoard before = random_board (&chance);
    TfBoard after = before;
    guint64 sums[TF_MAX_CELLS] = { 0 };
    TfSlide slide;

    tf_slide_board (&after, i % TF_N_DIRECTIONS, &slide);

    for (guint cell = 0; cell < TF_MAX_CELLS; cell++)
      if (before.cells[cell] != 0)
        sums[slide.destinations[cell]] += tf_rank_value (before.cells[cell]);

    for (guint cell = 0; cell < TF_MAX_CELLS; cell++)
      g_assert_cmpuint (tf_rank_value (after.cells[cell]), ==, sums[cell]);
  }
}

static void
test_letters (void)
{
  TfDirection read = TF_LEFT;

  for (TfDirection direction = TF_LEFT; direction <= TF_DOWN; direction++) {
    g_assert_true (tf_direction_letter (direction) == "LURD"[direction]);
    g_assert_true (tf_direction_from_letter ("lurd"[direction], &read));
    g_assert_cmpint (read, ==, direction);
  }

  g_assert_false (tf_direction_from_letter ('W', &read));
  g_assert_false (tf_direction_from_letter ('\0', &read));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/slide/every-line", test_every_line);
  g_test_add_func ("/slide/examples", test_examples);
  g_test_add_func ("/slide/symmetry", test_symmetry);
  g_test_add_func ("/slide/destinations", test_destinations);
  g_test_add_func ("/slide/letters", test_letters);

  return g_test_run ();
}
