#include "tf-format-fixtures.h"

#define HEADER "twofold-game 1\nrules classic\nseed 7\nboard 2 2/0 0\n"

static char *
read_sample (void)
{
  return tf_fixture_read_file (tf_fixture_sample_path ("version-1.2048"));
}

/* Every later release must pass this with the sample as it is. */
static void
test_version_1_sample (void)
{
  g_autofree char *text = read_sample ();
  g_autoptr (TfRecord) record = tf_fixture_parse (text);
  const TfPosition *position = tf_record_get_position (record);
  const TfGameInfo *info = tf_record_get_info (record);

  g_assert_true (tf_record_get_rules (record) == TF_EDGE_FEED);
  g_assert_cmpuint (tf_record_get_seed (record), ==, 2048);
  g_assert_cmpuint (tf_record_get_length (record), ==, 11);
  g_assert_cmpuint (position->turn, ==, 9);
  g_assert_cmpuint (position->score, ==, 48);
  g_assert_cmpuint (position->play_ms, ==, 33295);
  tf_assert_board (&position->board, "4 2 4 2/2 16 4 2/8 2 4 2");
  g_assert_cmpint (info->started, ==, 1798873200);
  g_assert_cmpuint (info->undos, ==, 2);
  g_assert_cmpuint (info->hints, ==, 1);
}

static void
test_version_2_sample (void)
{
  g_autofree char *text = tf_fixture_read_file (tf_fixture_sample_path ("version-2.2048"));
  g_autoptr (TfRecord) record = tf_fixture_parse (text);

  g_assert_cmpint (tf_record_get_kind (record).help, ==, TF_HELP_NONE);
  g_assert_true (tf_record_get_info (record)->starred);
  g_assert_cmpuint (tf_record_get_position (record)->elapsed_ms, ==, 47095);
  g_assert_cmpuint (tf_record_get_clock_ms (record), ==, 52000);
}

static void
test_clock_at_the_last_move_needs_no_new_version (void)
{
  g_autofree char *text = read_sample ();
  g_autoptr (TfRecord) record = tf_fixture_parse (text);
  g_autoptr (GBytes) printed = NULL;

  tf_record_edit_info (record)->clock_ms = 47940;
  printed = tf_fixture_print (record);
  g_assert_cmpmem (g_bytes_get_data (printed, NULL), g_bytes_get_size (printed), text,
                   strlen (text));
  tf_assert_round_trip (record);
}

static void
test_prints_the_sample (const char *name)
{
  g_autofree char *text = tf_fixture_read_file (tf_fixture_sample_path (name));
  g_autoptr (TfRecord) record = tf_fixture_parse (text);
  g_autoptr (GBytes) printed = tf_fixture_print (record);

  g_assert_cmpmem (g_bytes_get_data (printed, NULL), g_bytes_get_size (printed), text,
                   strlen (text));
}

static void
test_random_games_round_trip (void)
{
  TfChance chance = { 1 };

  for (guint i = 0; i < 150; i++) {
    const TfSize size = tf_fixture_random_size (&chance);
    g_autoptr (TfRecord) record =
        tf_record_new_dealt (&tf_rule_sets[i % TF_N_RULES], size, tf_chance_next (&chance));
    TfGameInfo *info = tf_record_edit_info (record);

    tf_fixture_play_until (record, i * 2, &chance);
    tf_record_seek (record, tf_chance_below (&chance, tf_record_get_length (record) + 1));
    *info = (TfGameInfo){ TF_ORIGIN_DAILY, 1000 + i, i, i * 3, (i & 1) != 0, (i & 2) != 0 };
    info->strict = (i & 4) != 0;
    info->starred = (i & 8) != 0;
    info->clock_ms = (i & 16) != 0 ? G_MAXUINT32 + (guint64) i : 0;
    tf_assert_round_trip (record);
  }
}

static void
test_extremes_round_trip (void)
{
  const TfBoard first = tf_fixture_board ("131072 131072 0 0/1099511627776 1099511627776 0 0");
  g_autoptr (TfRecord) record =
      tf_record_new (TF_CLASSIC, G_MAXUINT64, &first, 99, TF_ORIGIN_TYPED);

  g_assert_true (tf_record_push (record, TF_LEFT, G_MAXUINT32));
  g_assert_cmpuint (tf_rank_value (tf_record_get_position (record)->board.cells[0]), ==, 262144);
  tf_assert_round_trip (record);
}

static void
assert_reads_like (const char *variant, const TfRecord *clean)
{
  g_autoptr (TfRecord) record = tf_fixture_parse (variant);

  tf_assert_same_record (record, clean);
}

static void
test_as_people_save_it (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \t\n" },
    { "\n", "\n\n  " },
    { " ", " \t " },
    { " ", "\u00A0" },
    { "end\n", "end" },
    { "end\n", "end\n```" },
    { "twofold", "```text\ntwofold" },
    { "twofold", "\xef\xbb\xbftwofold" },
    { "twofold", "\n\n twofold" },
  };
  g_autofree char *text = read_sample ();
  g_autofree char *upper = g_ascii_strup (text, -1);
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (TfRecord) clean = tf_fixture_parse (text);

  assert_reads_like (upper, clean);
  assert_reads_like (lower, clean);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) variant = g_string_new (text);

    g_assert_cmpuint (g_string_replace (variant, changes[i][0], changes[i][1], 0), >, 0);
    assert_reads_like (variant->str, clean);
  }
}

static void
test_cut_off_anywhere (void)
{
  g_autofree char *text = read_sample ();

  for (gsize length = strlen ("twofold-game"); length < strlen (text) - 1; length++) {
    g_autofree char *start = g_strndup (text, length);

    tf_assert_refused (start, "The game is cut off");
  }
}

static void
test_errors_give_place_and_cause (void)
{
  static const char *const cases[][2] = {
    { "twofold-game 3\nanything\n", "game, line 1: This game was saved by a newer release" },
    { "twofold-game one\n", "game, line 1: “one” does not belong" },
    { "twofold-game 1\r\n\r\nrules chess\r\n", "game, line 3: “chess” is not a rule set" },
    { "twofold-game 1\nboard 3 0/0 0\n", "game, line 2: “3” is not a tile" },
    { "twofold-game 1\nboard 0 0/0 0\n", "game, line 2: The board is empty" },
    { "twofold-game 1\nseed -1\n", "game, line 2: “-1” is not a whole number" },
    { "twofold-game 1\nrules even\nboard 2 0/0 0\nturns\nend\n", "line 4: The line “seed” is" },
    { HEADER "seed 8\n", "line 5: “seed” does not belong" },
    { HEADER "colour red\n", "line 5: “colour” does not belong" },
    { HEADER "autoplayed maybe\n", "line 5: “maybe” does not belong" },
    { HEADER "strict very\n", "line 5: “very” does not belong" },
    { HEADER "clock 1:05\n", "line 5: “1:05” is not a whole number" },
    { HEADER "started yesterday\n", "line 5: “yesterday” does not belong" },
    { HEADER "score 18446744073709551615\n", "line 5: “18446744073709551615” is not a whole" },
    { HEADER "turns\nU 2@2,1\nend\n", "line 6: No tile can move in that direction" },
    { HEADER "turns\nL 2@1,1\nend\n", "line 6: The rules do not let the new tile" },
    { HEADER "turns\nL 2@2,1 2@2,2\nend\n", "line 6: The rules do not let the new tile" },
    { HEADER "turns\nL 8@2,1\nend\n", "line 6: “8@2,1” does not belong" },
    { HEADER "turns\nL 2@1,3\nend\n", "line 6: “2@1,3” does not belong" },
    { HEADER "turns\nX 2@2,1\nend\n", "line 6: “X” does not belong" },
    { HEADER "turns\nL\nend\n", "line 6: The game is cut off" },
    { HEADER "turns\nL 2@2,1 soon\nend\n", "line 6: “soon” is not a whole number" },
    { HEADER "turns\nundone\nundone\nend\n", "line 7: “undone” does not belong" },
    { HEADER "turns\nend\nL 2@2,1\n", "line 7: “L 2@2,1” does not belong" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    tf_assert_refused (cases[i][0], cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/native/version-1-sample", test_version_1_sample);
  g_test_add_func ("/native/version-2-sample", test_version_2_sample);
  g_test_add_func ("/native/clock-at-the-last-move-needs-no-new-version",
                   test_clock_at_the_last_move_needs_no_new_version);
  g_test_add_data_func ("/native/prints-version-1", "version-1.2048",
                        (GTestDataFunc) test_prints_the_sample);
  g_test_add_data_func ("/native/prints-version-2", "version-2.2048",
                        (GTestDataFunc) test_prints_the_sample);
  g_test_add_func ("/native/random-games-round-trip", test_random_games_round_trip);
  g_test_add_func ("/native/extremes-round-trip", test_extremes_round_trip);
  g_test_add_func ("/native/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/native/cut-off-anywhere", test_cut_off_anywhere);
  g_test_add_func ("/native/errors-give-place-and-cause", test_errors_give_place_and_cause);
  return g_test_run ();
}
