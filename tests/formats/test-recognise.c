#include "tf-format-fixtures.h"

static void
test_bare_board (void)
{
  static const char *const texts[] = {
    "2 2/0 4",   "\xef\xbb\xbf\n 2  2 / 0 4 \r\n", "2 2/\n0 4\n", "2 2\n0 4\n", "2,2\r\n,4",
    "2\t2\n\t4", "```\n2\u00A02\n0 4\n```",        "“2 2/0 4”",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TfRecord) record = tf_fixture_parse (texts[i]);

    tf_assert_board (&tf_record_get_position (record)->board, "2 2/0 4");
    g_assert_cmpint (tf_record_get_info (record)->origin, ==, TF_ORIGIN_TYPED);
  }
}

static void
test_bad_boards (void)
{
  tf_assert_refused ("2 3/0 0", "game, line 1: “3” is not a tile");
  tf_assert_refused ("2 2 0 0 0 4\n", "with a “/” between rows");
  tf_assert_refused ("2 2 0\n0 3 4\n0 0 0\n", "game: “3” is not a tile");
  tf_assert_refused ("16 32\n0 3\n", "game: “3” is not a tile");
  tf_assert_refused ("2048 0\n0 4 0\n", "game: Row 2 of the board has 3 cells");
  tf_assert_refused ("Puzzle\n2,0\n0,4\n", "game: “Puzzle” is not a tile");
  tf_assert_refused ("odd: 2 2/0 4", "“odd” is not a rule set");
  tf_assert_refused ("2 2/0 4\n4 4/0 2\n", "game, line 2: “4 4/0 2” does not belong");
}

static void
test_position_code (void)
{
  g_autofree char *sample = tf_fixture_read_file (tf_fixture_sample_path ("code.txt"));
  g_autoptr (TfRecord) record = tf_fixture_parse (sample);
  g_autoptr (TfRecord) other = tf_fixture_record (TF_EDGE_FEED, "2 0 0/0 4 1024", 1);
  g_autofree char *copied = tf_format_print_code (other);
  g_autoptr (TfRecord) pasted = tf_fixture_parse (copied);

  tf_assert_board (&tf_record_get_position (record)->board,
                   "0 2 0 0/4 8 2 0/16 32 64 4/2048 1024 256 128");
  g_assert_cmpint (tf_record_get_info (record)->origin, ==, TF_ORIGIN_TYPED);

  g_assert_cmpstr (copied, ==, "edge: 2x3 10002a");
  g_assert_true (tf_record_get_rules (pasted) == TF_EDGE_FEED);
  tf_assert_same_position (tf_record_get_position (pasted), tf_record_get_position (other));

  tf_assert_refused ("EDC1BA918761111\n", "game, line 1: A position code has 8, 9, 12 or 16");
  tf_assert_refused ("3x3 abc", "game, line 1: A position code for 3x3 has 9 characters, not 3");
  tf_assert_refused ("a1000000\nb1000000\n", "game, line 2: “b1000000” does not belong");
}

static void
test_not_a_game (void)
{
  tf_assert_refused ("", "game: The file is empty");
  tf_assert_refused ("\xef\xbb\xbf \r\n", "game: The file is empty");
  tf_assert_refused ("Dear reader,\n", "game: This is not a Twofold game");
  tf_assert_refused ("something", "game: This is not a Twofold game");
  tf_assert_refused ("replay of my best game", "game: This is not a Twofold game");
  tf_assert_refused ("2 cups of flour\n", "game: This is not a Twofold game");
  tf_assert_refused ("\x89PNG\r\n", "game: The text is not in UTF-8");
}

static void
test_zero_byte_hides_nothing (void)
{
  static const char text[] = "twofold-game 1\nboard 2 2/0 4\0/8 8\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof text - 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (tf_fixture_parse_bytes (bytes, &error));
  tf_assert_bad_value (error, "“4?” is not a tile");
}

static void
test_board_or_gnome_game (void)
{
  static const char *const cases[][2] = {
    { "2 2\n0 4\n4 8\n20\n", "0 4/4 8" },
    { "2 2/\n0 4/\n4 8\n", "2 2/0 4/4 8" },
    { "2 4\n0 4\n4 8\n", "2 4/0 4/4 8" },
    { "2 4\n0 4 0 0\n4 8 0 0\n", "0 4 0 0/4 8 0 0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TfRecord) record = tf_fixture_parse (cases[i][0]);

    tf_assert_board (&tf_record_get_position (record)->board, cases[i][1]);
  }

  tf_assert_refused ("2 2\n0 4\n4 8", "game: The first line may be a row of tiles or the size");
  tf_assert_refused ("4 2\n0 4\n4 8\n0 0\n0 2\n", "game: The first line may be");
}

static void
test_other_encodings_are_named (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "CP1252" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size = 0;
    char *text = g_convert ("2\u00A02/0 4\n", -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
    g_autoptr (GError) error = NULL;

    g_assert_null (tf_fixture_parse_bytes (bytes, &error));
    g_assert_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_ENCODING);
  }
}

static void
test_copy_keeps_the_rules (void)
{
  static const char *const texts[TF_N_RULES] = { "2 2/0 4", "even: 2 2/0 4", "edge: 2 2/0 4" };

  for (guint i = 0; i < TF_N_RULES; i++) {
    g_autoptr (TfRecord) record = tf_fixture_record (&tf_rule_sets[i], "2 2/0 4", 1);
    g_autofree char *text = tf_format_print_position (record);
    g_autoptr (TfRecord) pasted = tf_fixture_parse (text);

    g_assert_cmpstr (text, ==, texts[i]);
    g_assert_true (tf_record_get_rules (pasted) == &tf_rule_sets[i]);
    tf_assert_same_position (tf_record_get_position (pasted), tf_record_get_position (record));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recognise/bare-board", test_bare_board);
  g_test_add_func ("/recognise/bad-boards", test_bad_boards);
  g_test_add_func ("/recognise/position-code", test_position_code);
  g_test_add_func ("/recognise/not-a-game", test_not_a_game);
  g_test_add_func ("/recognise/zero-byte-hides-nothing", test_zero_byte_hides_nothing);
  g_test_add_func ("/recognise/board-or-gnome-game", test_board_or_gnome_game);
  g_test_add_func ("/recognise/other-encodings-are-named", test_other_encodings_are_named);
  g_test_add_func ("/recognise/copy-keeps-the-rules", test_copy_keeps_the_rules);
  return g_test_run ();
}
