#include "tf-format-fixtures.h"
#include "tf-gnome-scores.h"

static void
test_score_is_counted_from_the_tiles (void)
{
  static const char *const texts[] = {
    "2 3\n0 2 4\n8 64 128\n1108\n",
    "2 3\n0 2 4\n8 64 128\n5\n",
    "2 3\n0 2 4\n8 64 128",
    "```\n2\u00A03\n0 2 4\n8 64 128\n```",
    "\xef\xbb\xbf 2  3 \r\n\r\n0  2 4 \r\n8 64\t128\r\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TfRecord) record = tf_fixture_parse (texts[i]);

    tf_assert_board (&tf_record_get_position (record)->board, "0 2 4/8 64 128");
    g_assert_cmpuint (tf_record_get_position (record)->score, ==, 1108);
    g_assert_cmpint (tf_record_get_info (record)->origin, ==, TF_ORIGIN_IMPORTED);
  }
}

static void
test_bad_saves (void)
{
  tf_assert_refused ("3 2\n0 2\n4 8\n", "game, line 3: The game is cut off");
  tf_assert_refused ("2 2\n0 3\n4 8\n", "“3” is not a tile");
  tf_assert_refused ("2 3\n0 0 0\n0 0 0\n", "The board is empty");
  tf_assert_refused ("2 3\n0 2\n4 8\n", "The board is 2x2, but the first line says 2x3");
  tf_assert_refused ("2 3\n0 2 0\n4 8 0\n2 2\n", "game, line 4: “2 2” does not belong");
  tf_assert_refused ("12 12\n", "game, line 1: “12x12” is not a size");
}

static void
assert_score (const GArray *scores, guint index, guint64 value, gint64 time, const char *name)
{
  const TfGnomeScore *score = &g_array_index (scores, TfGnomeScore, index);

  g_assert_cmpuint (score->side, ==, 5);
  g_assert_cmpuint (score->score, ==, value);
  g_assert_cmpint (score->time, ==, time);
  g_assert_cmpstr (score->name, ==, name);
}

static void
test_scores_survive_a_bad_line (void)
{
  static const char text[] = "1304 100 Player <One>\r\n\nlots 5\n20 200\n7\n8 300 \xff\n";
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (GArray) scores = tf_gnome_scores_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (tf_gnome_scores_read (scores, 5, stream, "grid5", NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, "grid5, line 3: “lots”"));
  g_assert_cmpuint (scores->len, ==, 3);
  assert_score (scores, 0, 1304, 100, "Player <One>");
  assert_score (scores, 1, 20, 200, "");
  assert_score (scores, 2, 8, 300, "\uFFFD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gnome/score-is-counted-from-the-tiles", test_score_is_counted_from_the_tiles);
  g_test_add_func ("/gnome/bad-saves", test_bad_saves);
  g_test_add_func ("/gnome/scores-survive-a-bad-line", test_scores_survive_a_bad_line);
  return g_test_run ();
}
