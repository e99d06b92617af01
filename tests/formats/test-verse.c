#include "tf-format-fixtures.h"

static void
test_one_move (void)
{
  g_autoptr (TfRecord) record = tf_fixture_parse ("4x4-1_00000g00O");

  tf_assert_board (&tf_record_get_position (record)->board, "4 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0");
  g_assert_cmpuint (tf_record_get_position (record)->score, ==, 4);
  g_assert_cmpint (tf_record_get_info (record)->origin, ==, TF_ORIGIN_IMPORTED);
}

static void
assert_is_sample (const char *text)
{
  static const TfDirection directions[] = { TF_RIGHT, TF_DOWN, TF_LEFT, TF_UP };
  static const guint32 gaps[] = { 0, 200, 256 + 3 * 130, 266734 + 3072 * 2 };
  g_autoptr (TfRecord) record = tf_fixture_parse (text);

  tf_assert_board (&tf_record_get_position (record)->board, "2 0 2/8 4 0");
  g_assert_cmpuint (tf_record_get_length (record), ==, G_N_ELEMENTS (directions));

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++) {
    g_assert_cmpint (tf_record_get_turn (record, i).direction, ==, directions[i]);
    g_assert_cmpuint (tf_record_get_turn (record, i).gap_ms, ==, gaps[i]);
  }
}

static void
test_both_encodings (void)
{
  g_autofree char *utf8 = tf_fixture_read_file (tf_fixture_sample_path ("replay.vrs"));
  g_autofree char *spaced = g_strconcat (" \r\n\t", utf8, " \r\n", NULL);
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", utf8, NULL);
  g_autofree char *fenced = g_strconcat ("```text\n", utf8, "```", NULL);
  g_autofree char *latin1 = g_convert (spaced, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);

  g_assert_cmpstr (latin1, !=, spaced);
  assert_is_sample (utf8);
  assert_is_sample (spaced);
  assert_is_sample (marked);
  assert_is_sample (fenced);
  assert_is_sample (latin1);
}

static void
test_errors_give_turn_and_cause (void)
{
  static const char *const cases[][2] = {
    { "4x4-1_00000g00", "game, turn 1: The game is cut off" },
    { "4x4-1_000", "game, turn 0: The game is cut off" },
    { "4x4-1_000000", "game, turn 0: The rules do not let" },
    { "4x4-1_00000g00O00M", "game, turn 2: No tile can move" },
    { "4x4-1_00000g002", "game, turn 1: The rules do not let" },
    /* An 8, and a tile in the sixth column. */
    { "4x4-1_00000g00W", "game, turn 1: The rules do not let" },
    { "4x4-1_00000g00Ô", "game, turn 1: The rules do not let" },
    { "4x4-1_00000g0€O", "game, turn 1: “€” does not belong" },
    { "4x4-2_00000g", "not of the standard game" },
    { "1x40-1_00000g", "“1x40” is not a size" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    tf_assert_refused (cases[i][0], cases[i][1]);
}

/* Spaces put the first character that tells the encoding on either side of a block's end. */
static void
test_any_place_in_a_block (void)
{
  g_autofree char *sample = tf_fixture_read_file (tf_fixture_sample_path ("replay.vrs"));

  for (int spaces = 65500; spaces < 65540; spaces++) {
    g_autofree char *utf8 = g_strdup_printf ("2x3-1_%*s%s", spaces, "", strchr (sample, '_') + 1);
    g_autofree char *latin1 = g_convert (utf8, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);

    assert_is_sample (utf8);
    assert_is_sample (latin1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verse/one-move", test_one_move);
  g_test_add_func ("/verse/both-encodings", test_both_encodings);
  g_test_add_func ("/verse/errors-give-turn-and-cause", test_errors_give_turn_and_cause);
  g_test_add_func ("/verse/any-place-in-a-block", test_any_place_in_a_block);
  return g_test_run ();
}
