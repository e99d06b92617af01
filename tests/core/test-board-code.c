#include "tf-board-code.h"
#include "tf-fixtures.h"

#define SNAKE "16384 8192 4096 2/2048 1024 512 2/256 128 64 2/2 2 2 2"

static void
assert_all_read (const char *const cases[][2], gsize count)
{
  for (gsize i = 0; i < count; i++) {
    TfBoard board;

    g_test_message ("Code %s", cases[i][0]);
    board = tf_fixture_board (cases[i][0]);
    tf_assert_board (&board, cases[i][1]);
  }
}

static void
test_length_gives_the_size (void)
{
  static const char *const cases[][2] = {
    { "EDC1BA9187611111", SNAKE },
    { "edc1ba9187611111", SNAKE },
    { "12345670", "2 4 8 16/32 64 128 0" },
    { "00000002", "0 0 0 0/0 0 0 4" },
    { "12000000a", "2 4 0/0 0 0/0 0 1024" },
    { "gh000000000z", "65536 131072 0 0/0 0 0 0/0 0 0 34359738368" },
    { "abcdabcd", "1024 2048 4096 8192/1024 2048 4096 8192" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_named_size (void)
{
  static const char *const cases[][2] = {
    { "4x2 12345670", "2 4/8 16/32 64/128 0" },
    { "2X2: 1002", "2 0/0 4" },
    { "2×3\n10000k", "2 0 0/0 0 1048576" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_as_people_paste_it (void)
{
  static const char *const cases[][2] = {
    { " EDC1BA9187611111\t\r\n", SNAKE },   { "\uFEFF“EDC1BA9187611111”", SNAKE },
    { "`edc1ba9187611111`", SNAKE },        { "```text\r\nEDC1BA9187611111\r\n```", SNAKE },
    { "ＥＤＣ1BA9187611111\u00A0", SNAKE },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_walls (void)
{
  static const char *const cases[][2] = {
    { "ffff12000003ffff", "2 4 0 0/0 0 0 8" },
    { "120F000F003FFFFF", "2 4 0/0 0 0/0 0 8" },
    { "120000000003ffff", "2 4 0 0/0 0 0 0/0 0 0 8" },
    { "3x3 120f000f003fffff", "2 4 0/0 0 0/0 0 8" },
    { "4x4 120000000003ffff", "2 4 0 0/0 0 0 0/0 0 0 8/32768 32768 32768 32768" },
    { "12000000000fffff", "2 4 0 0/0 0 0 0/0 0 0 32768/32768 32768 32768 32768" },
    { "0000000f", "0 0 0 0/0 0 0 32768" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

/* Each has as many digits as a code. */
static void
test_rows_of_digits_stay_rows (void)
{
  static const char *const cases[][2] = {
    { "2048 1024\n4096 8192", "2048 1024/4096 8192" },
    { "2 2 2/4 4 4/8 8 8", "2 2 2/4 4 4/8 8 8" },
    { "16777216 0/0 0", "16777216 0/0 0" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "EDC1BA918761111", "8, 9, 12 or 16 characters, not 15" },
    { "3x3 12345670", "for 3x3 has 9 characters, not 8" },
    { "3x3 120000000003ffff", "for 3x3 has 9 characters, not 16" },
    { "1x8 12345670", "“1x8” is not a size" },
    { "000f000f000fffff", "The board is empty" },
    { "question", "“question” is not a tile" },
    { "2048", "2 to 9 rows" },
    { "2048 1024 4096 8192", "2 to 9 rows" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    TfBoard board;

    g_assert_false (tf_board_parse (cases[i][0], &board, &error));
    tf_assert_bad_value (error, cases[i][1]);
  }
}

static void
test_print (void)
{
  static const char *const cases[][2] = {
    { SNAKE, "edc1ba9187611111" },
    { "2 4 0/0 0 0/0 0 8", "120000003" },
    { "2 4/8 16/32 64/128 0", "4x2 12345670" },
    { "2 0 0 0/0 0 0 0/0 0 0 0/32768 32768 32768 32768", "4x4 100000000000ffff" },
    { "134217728 16384 33554432/2097152 1024 17179869184/2 8589934592 128", "3x3 replay1x7" },
    { "68719476736 0/0 0", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard board = tf_fixture_board (cases[i][0]);
    g_autofree char *code = tf_board_code_print (&board);

    g_assert_cmpstr (code, ==, cases[i][1]);
  }
}

static void
test_round_trip (void)
{
  TfChance chance = { 5 };

  for (guint i = 0; i < 2000; i++) {
    TfBoard board = { tf_fixture_random_size (&chance) };
    g_autofree char *code = NULL;
    TfBoard read;

    for (guint cell = 0; cell < tf_size_cells (board.size); cell++)
      board.cells[cell] = (TfRank) (cell == 0) + (TfRank) tf_chance_below (&chance, 35);

    code = tf_board_code_print (&board);
    read = tf_fixture_board (code);
    g_assert_true (tf_board_equal (&read, &board));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board-code/length-gives-the-size", test_length_gives_the_size);
  g_test_add_func ("/board-code/named-size", test_named_size);
  g_test_add_func ("/board-code/as-people-paste-it", test_as_people_paste_it);
  g_test_add_func ("/board-code/walls", test_walls);
  g_test_add_func ("/board-code/rows-of-digits-stay-rows", test_rows_of_digits_stay_rows);
  g_test_add_func ("/board-code/errors", test_errors);
  g_test_add_func ("/board-code/print", test_print);
  g_test_add_func ("/board-code/round-trip", test_round_trip);

  return g_test_run ();
}
