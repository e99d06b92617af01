#include "tf-format-fixtures.h"

#define ONE_MOVE "4 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2"

static void
assert_ends_on (const char *text, guint moves, const char *board)
{
  g_autoptr (TfRecord) record = tf_fixture_parse (text);

  g_assert_cmpuint (tf_record_get_length (record), ==, moves);
  tf_assert_board (&tf_record_get_position (record)->board, board);
  g_assert_cmpint (tf_record_get_info (record)->origin, ==, TF_ORIGIN_IMPORTED);
}

static void
test_headers (void)
{
  static const char *const texts[] = {
    "replay_$(É", "replay:$(É", "replay$(É", "replay_4x4$(É", "replay4x4$(É", "replay_$(\xc9",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_ends_on (texts[i], 1, ONE_MOVE);

  assert_ends_on ("replay_2x3$9", 0, "0 2 0/0 0 4");
  assert_ends_on ("replay_2x3$I", 0, "0 2 0/0 0 4");
}

static void
test_space_is_a_record (void)
{
  assert_ends_on ("replay_ $", 0, "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
  assert_ends_on ("replay_2x2$ \n", 0, "2 2/0 0");
  assert_ends_on ("replay_2x2$% ", 1, "2 4/0 0");
  assert_ends_on ("replay_2x2$%\u00A0", 1, "2 4/0 0");
  assert_ends_on ("replay_2x2$%   \r\n \r\n", 1, "2 4/0 0");
  assert_ends_on ("\"replay_2x2$% \"\n", 1, "2 4/0 0");

  /* A push up would move nothing here, so these are stray. */
  assert_ends_on ("replay_2x2$  \n", 0, "2 2/0 0");
  assert_ends_on ("'replay_2x2$  ' ", 0, "2 2/0 0");
}

/* A backtick pushes down, and puts a 2 at the top left. */
static void
test_quote_marks_are_records (void)
{
  static const char *const texts[] = {
    "replay_2x2 $`",      "`replay_2x2 $``", "```replay_2x2 $````", "```\nreplay_2x2 $`\n```\n",
    "\"replay_2x2 $`\" ",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_ends_on (texts[i], 1, "2 0/2 2");

  assert_ends_on ("`replay_2x2 $`", 0, "2 2/0 0");
  assert_ends_on ("\"replay_3x3 \"\"", 0, "2 0 0/0 0 0/2 0 0");
}

/* The sample was written from the game that the other file holds. */
static void
assert_is_sample (const char *text)
{
  g_autofree char *native = tf_fixture_read_file (tf_fixture_sample_path ("old-replay.2048"));
  g_autoptr (TfRecord) expected = tf_fixture_parse (native);
  g_autoptr (TfRecord) record = tf_fixture_parse (text);

  tf_assert_same_position (tf_record_get_position (record), tf_record_get_position (expected));
}

static void
test_whole_game_however_saved (void)
{
  g_autofree char *utf8 = tf_fixture_read_file (tf_fixture_sample_path ("old-replay.txt"));
  g_autofree char *latin1 = g_convert (utf8, -1, "CP1252", "UTF-8", NULL, NULL, NULL);
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf \r\n", utf8, "\r\n", NULL);
  g_autoptr (GString) wrapped = g_string_new (utf8);

  g_assert_nonnull (strstr (utf8, "ƒ"));
  g_assert_cmpuint (g_string_replace (wrapped, " ", "\r\n ", 0), >, 0);
  assert_is_sample (utf8);
  assert_is_sample (latin1);
  assert_is_sample (marked);
  assert_is_sample (wrapped->str);
}

static void
test_closing_quote_anywhere_in_a_block (void)
{
  for (int tabs = 65510; tabs < 65540; tabs++) {
    g_autofree char *gap = g_strnfill (tabs, '\t');
    g_autofree char *text = g_strconcat ("`replay_$(", gap, "É`\n", NULL);

    assert_ends_on (text, 1, ONE_MOVE);
  }
}

static void
test_errors_give_turn_and_cause (void)
{
  static const char *const cases[][2] = {
    { "replay_", "game, turn 0: The game is cut off" },
    { "replay_$\n", "game, turn 0: The game is cut off" },
    { "replay_$$", "game, turn 0: The rules do not let" },
    { "replay_2x2$(", "game, turn 0: The rules do not let" },
    { "replay_1x4 $", "game, turn 0: “1x4” is not a size" },
    { "replay_$( É", "game, turn 1: No tile can move" },
    { "replay_$(É€", "game, turn 2: “€” does not belong" },
    { "replay_$(É\x01", "game, turn 2: “?” does not belong" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    tf_assert_refused (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verse-old/headers", test_headers);
  g_test_add_func ("/verse-old/space-is-a-record", test_space_is_a_record);
  g_test_add_func ("/verse-old/quote-marks-are-records", test_quote_marks_are_records);
  g_test_add_func ("/verse-old/whole-game-however-saved", test_whole_game_however_saved);
  g_test_add_func ("/verse-old/closing-quote-anywhere-in-a-block",
                   test_closing_quote_anywhere_in_a_block);
  g_test_add_func ("/verse-old/errors-give-turn-and-cause", test_errors_give_turn_and_cause);
  return g_test_run ();
}
