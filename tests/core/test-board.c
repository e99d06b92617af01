#include "tf-fixtures.h"

static void
test_parse (void)
{
  const TfBoard expected = { { 2, 3 }, { 1, 0, 11, 2, TF_MAX_TYPED_RANK, 0 } };
  const TfBoard board = tf_fixture_board ("2 0 2048/4 1099511627776 0");

  g_assert_cmpmem (&board, sizeof board, &expected, sizeof expected);
}

static void
test_parse_ignores_spacing (void)
{
  static const char *const spellings[] = { "  2   0 / 0 4 ", "2\t0/0\t4\r\n", "\n2 0/\n0 4\n\n" };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    const TfBoard board = tf_fixture_board (spellings[i]);

    tf_assert_board (&board, "2 0/0 4");
  }
}

static void
test_parse_as_people_type_it (void)
{
  static const char *const spellings[] = {
    "2 2048 0\n0 4 0",
    "\r\n\t2 2048 0\t\r\n\r\n\t0 4 0\t\r\n",
    "2 2048 0\r0 4 0",
    "2 2048\n0/0 4 0",
    "2,2048,0\n0,4,0\n",
    "2, 2048, 0, / 0, 4, 0,",
    "2;2048;0\n0;4;0",
    "\"2\",\"2,048\",\"0\"\n\"0\",\"4\",\"0\"",
    "2\t\t2048\t0\n0\t\t4\t\t0",
    "\uFEFF2\u00A02\u202F048\u00A00\u200E/0\u20034 0",
    "２，２０４８，０／０　４　０",
    "'2 2048 0/0 4 0'",
    "“2 2048 0/0 4 0”",
    "`2 2048 0/0 4 0`",
    "```\n2 2048 0\n0 4 0\n```\n",
    "~~~text\r\n2 2048 0/0 4 0\r\n~~~",
    "[[2, 2048, 0], [0, 4, 0]]",
    "2 2048 .\n. 4 _",
    "2,2048,0\n0,4,0\n,,\n",
    "2;2048;0\n;4;0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    TfBoard board;

    g_test_message ("Spelling %u", i);
    board = tf_fixture_board (spellings[i]);
    tf_assert_board (&board, "2 2048 0/0 4 0");
  }
}

static void
test_blank_cells_keep_their_place (void)
{
  static const char *const cases[][2] = {
    { "2,,4\n,8,16", "2 0 4/0 8 16" },
    { "2\t\t4\r\n\t\t\r\n\t8\t\r\n", "2 0 4/0 0 0/0 8 0" },
    { "\t2 4\t\n\t8 16\t\n\t", "2 4/8 16" },
    { "\t128 256\n\t512 1024", "128 256/512 1024" },
    { "2,4,/,,8", "2 4 0/0 0 8" },
    { "\t2\t4\t/\t8\t16\t", "2 4/8 16" },
    { "2 128/1,024 1,048,576", "2 128/1024 1048576" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard board = tf_fixture_board (cases[i][0]);

    tf_assert_board (&board, cases[i][1]);
  }
}

static void
test_parse_names_the_fault (void)
{
  static const struct {
    const char *text;
    const char *message;
  } cases[] = {
    { "", "2 to 9 rows" },
    { "/", "2 to 9 rows" },
    { "2 2", "2 to 9 rows" },
    { "2/2", "2 to 9 rows" },
    { "2 0 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0 0", "2 to 9 rows" },
    { "2 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0", "2 to 9 rows" },
    { "2 0/0", "Row 2 of the board has 1 cell, but the first row has 2" },
    { "2 0/0 0/0 0 0", "Row 3 of the board has 3 cells, but the first row has 2" },
    { "2 0\n0 0 0", "Row 2 of the board has 3 cells" },
    { "2 0/0 0/", "Row 3 of the board has 0 cells" },
    { "2 100/0 0", "“100” is not a tile" },
    { "2\xa0 0/0 0", "not in UTF-8" },
    { "2,4,\n8,16,\n", "A blank row or column at the edge" },
    { "\t2\t4\n\t8\t16", "A blank row or column at the edge" },
    { ",\n2,4\n8,16", "A blank row or column at the edge" },
    { "2\t4\r\n8\t16\r\n\t\r\n", "A blank row or column at the edge" },
    { "0 0/0 0", "The board is empty" },
    { "3 0/0 0", "“3” is not a tile" },
    { "1 0/0 0", "“1” is not a tile" },
    { "-2 0/0 0", "“-2” is not a tile" },
    { "2 0/0 two", "“two” is not a tile" },
    { "2199023255552 0/0 0", "“2199023255552” is not a tile" },
    { "18446744073709551618 0/0 0", "“18446744073709551618” is not a tile" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    TfBoard board = tf_fixture_board ("8 0/0 8");

    g_assert_false (tf_board_parse (cases[i].text, &board, &error));
    tf_assert_bad_value (error, cases[i].message);
    tf_assert_board (&board, "8 0/0 8");
  }
}

static void
test_long_text_is_refused (void)
{
  g_autofree char *longest = g_strdup_printf ("%*s", TF_BOARD_MAX_BYTES, "2 0/0 0");
  g_autofree char *longer = g_strconcat (longest, " ", NULL);
  TfBoard board;

  g_assert_true (tf_board_parse (longest, &board, NULL));
  g_assert_false (tf_board_parse (longer, &board, NULL));
}

static void
test_text_round_trip (void)
{
  TfChance chance = { 3 };

  for (guint i = 0; i < 500; i++) {
    TfBoard board = { tf_fixture_random_size (&chance), { 1 } };
    g_autofree char *text = NULL;
    TfBoard read;

    for (guint cell = 1; cell < tf_size_cells (board.size); cell++)
      board.cells[cell] = (TfRank) tf_chance_below (&chance, TF_MAX_TYPED_RANK + 1);

    text = tf_board_to_string (&board);
    read = tf_fixture_board (text);
    g_assert_cmpmem (&read, sizeof read, &board, sizeof board);
  }
}

static void
test_equal (void)
{
  const TfBoard wide = tf_fixture_board ("2 0 0/0 0 4");
  const TfBoard same = tf_fixture_board ("2 0 0/0 0 4");
  const TfBoard tall = tf_fixture_board ("2 0/0 0/0 4");
  const TfBoard other = tf_fixture_board ("2 0 0/0 0 8");

  g_assert_true (tf_board_equal (&wide, &same));
  g_assert_false (tf_board_equal (&wide, &tall));
  g_assert_false (tf_board_equal (&wide, &other));
}

static void
test_won_and_over (void)
{
  static const struct {
    const char *text;
    gboolean won;
    gboolean over;
  } cases[] = {
    { "8 0/0 0", FALSE, FALSE },
    { "16 0/0 0", TRUE, FALSE },
    { "256 0 0/0 0 0/0 0 0", FALSE, FALSE },
    { "0 0 0/0 0 0/0 0 512", TRUE, FALSE },
    { "1024 1024 0 0/0 0 0 0/0 0 0 0", FALSE, FALSE },
    { "2048 0 0 0/0 0 0 0/0 0 0 0", TRUE, FALSE },
    { "4096 0 0 0/0 0 0 0/0 0 0 0", TRUE, FALSE },
    /* The end of one row does not touch the start of the next. */
    { "2 4/4 2", FALSE, TRUE },
    { "2 4/4 16", TRUE, TRUE },
    { "2 4/4 0", FALSE, FALSE },
    { "2 4 2/4 8 8", FALSE, FALSE },
    { "2 4 8/4 2 8", FALSE, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard board = tf_fixture_board (cases[i].text);

    g_test_message ("%s", cases[i].text);
    g_assert_cmpint (tf_board_is_won (&board), ==, cases[i].won);
    g_assert_cmpint (tf_board_is_over (&board), ==, cases[i].over);
  }
}

static void
test_size (void)
{
  static const char *const spellings[] = { "2x9", "2X9", " 2 x 9 " };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    TfSize size = TF_DEFAULT_SIZE;

    g_assert_true (tf_size_parse (spellings[i], &size, NULL));
    g_assert_cmpuint (size.rows, ==, 2);
    g_assert_cmpuint (size.columns, ==, 9);
  }
}

static void
test_bad_size (void)
{
  static const char *const texts[] = {
    "", "4", "4x", "x4", "1x4", "4x1", "10x4", "4x10", "4x4x4", "-4x4", "260x4", "fourxfour",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *message = g_strdup_printf ("“%s” is not a size", texts[i]);
    g_autoptr (GError) error = NULL;
    TfSize size;

    g_assert_false (tf_size_parse (texts[i], &size, &error));
    tf_assert_bad_value (error, message);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board/parse", test_parse);
  g_test_add_func ("/board/parse-ignores-spacing", test_parse_ignores_spacing);
  g_test_add_func ("/board/parse-as-people-type-it", test_parse_as_people_type_it);
  g_test_add_func ("/board/blank-cells-keep-their-place", test_blank_cells_keep_their_place);
  g_test_add_func ("/board/parse-names-the-fault", test_parse_names_the_fault);
  g_test_add_func ("/board/long-text-is-refused", test_long_text_is_refused);
  g_test_add_func ("/board/text-round-trip", test_text_round_trip);
  g_test_add_func ("/board/equal", test_equal);
  g_test_add_func ("/board/won-and-over", test_won_and_over);
  g_test_add_func ("/board/size", test_size);
  g_test_add_func ("/board/bad-size", test_bad_size);

  return g_test_run ();
}
