#include "tf-format-fixtures.h"

static void
test_bare_board (void)
{
  static const char *const texts[] = { "2 2/0 4", "\xef\xbb\xbf\n 2  2 / 0 4 \r\n", "2 2/\n0 4\n" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TfRecord) record = tf_fixture_parse (texts[i]);

    tf_assert_board (&tf_record_get_position (record)->board, "2 2/0 4");
    g_assert_cmpint (tf_record_get_notes (record)->origin, ==, TF_ORIGIN_TYPED);
  }
}

static void
test_bad_boards (void)
{
  tf_assert_refused ("2 3/0 0", "game, line 1: “3” is not a tile");
  tf_assert_refused ("2 2 0\n0 0 4\n", "with a “/” between rows");
  tf_assert_refused ("2 2/0 4\n4 4/0 2\n", "game, line 2: “4 4/0 2” does not belong");
}

static void
test_not_a_game (void)
{
  tf_assert_refused ("", "game: The file is empty");
  tf_assert_refused ("\xef\xbb\xbf \r\n", "game: The file is empty");
  tf_assert_refused ("Dear reader,\n", "game: This is not a Twofold game");
  tf_assert_refused ("\x89PNG\r\n", "game: This is not a Twofold game");
}

static void
test_zero_byte_hides_nothing (void)
{
  static const char text[] = "2 2/0 4\0/8 8";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof text - 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (tf_format_parse (bytes, "game", &error));
  tf_assert_bad_value (error, "“4?” is not a tile");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recognise/bare-board", test_bare_board);
  g_test_add_func ("/recognise/bad-boards", test_bad_boards);
  g_test_add_func ("/recognise/not-a-game", test_not_a_game);
  g_test_add_func ("/recognise/zero-byte-hides-nothing", test_zero_byte_hides_nothing);
  return g_test_run ();
}
