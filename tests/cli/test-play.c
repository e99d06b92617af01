#include "tf-fixtures.h"
#include "tf-run.h"

static void
test_rows (void)
{
  g_auto (TfRun) run = tf_run ("play --seed 1 --board '8 8/4 32' --moves ULR", NULL);

  g_assert_cmpstr (run.out, ==,
                   TF_PLAY_HEADER "\n"
                                  "0\t-\t8 8/4 32\t0\t1\t0\n"
                                  "0\tU\t8 8/4 32\t0\t1\t0\n"
                                  "1\tL\t16 2/4 32\t16\t1\t1\n"
                                  "1\tR\t16 2/4 32\t16\t1\t1\n");
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, EXIT_SUCCESS);
}

static void
test_options_give_the_seeded_game (void)
{
  const char *letters = "LURDLDRU";
  g_autoptr (GPtrArray) rows = tf_run_table (
      "play --rules edge --size 3x5 --seed 18446744073709551615 --moves LURDLDRU", TF_PLAY_HEADER);
  g_autoptr (TfRecord) record = tf_record_new_dealt (TF_EDGE_FEED, (TfSize){ 3, 5 }, G_MAXUINT64);

  g_assert_cmpuint (rows->len, ==, strlen (letters) + 1);

  for (guint i = 1; i < rows->len; i++) {
    GStrv row = rows->pdata[i];
    TfDirection direction = TF_LEFT;

    tf_direction_from_letter (letters[i - 1], &direction);
    tf_record_push (record, direction, 0);
    tf_assert_board (&tf_record_get_position (record)->board, row[2]);
    g_assert_cmpstr (row[4], ==, "0");
  }
}

static void
test_case_and_spacing (void)
{
  tf_run_assert_same ("play --seed 5 --rules even --size 3x4 --moves LURD",
                      "play --seed=5 --rules EVEN --size '3 X 4' --moves ' lu\r\nr d'");
}

static void
test_errors (void)
{
  tf_run_assert_refused ("play --moves LURX", "“X” is not a move");
  tf_run_assert_refused ("play --moves L←", "“←” is not a move");
  tf_run_assert_refused ("play --moves", "--moves");
  tf_run_assert_refused ("play --colour red", "--colour");
  tf_run_assert_refused ("play --rules odd", "“odd” is not a rule set");
  tf_run_assert_refused ("play --size 10x10", "“10x10” is not a size");
  tf_run_assert_refused ("play --seed many", "“many” is not a seed");
  tf_run_assert_refused ("play --board '2 3/0 0'", "“3” is not a tile");
  tf_run_assert_refused ("play one two", "Unexpected argument “two”");
}

static void
test_saved_game_goes_on (void)
{
  tf_run_assert_same ("play --seed 3 --rules edge --moves LURD --save 'my game.2048'",
                      "play 'my game.2048'");
  tf_run_assert_same ("play - < 'my game.2048'", "play 'my game.2048'");
  tf_run_assert_same ("play 'my game.2048' --moves DRUL --save 'my game.2048'",
                      "play --seed 3 --rules edge --moves LURDDRUL");
  tf_run_assert_same ("play 'my game.2048'", "play --seed 3 --rules edge --moves LURDDRUL");
}

static void
test_huge_tiles_reload (void)
{
  tf_run_assert_same ("play --board '131072 131072/0 0' --moves L --save huge.2048",
                      "play huge.2048");
}

static void
test_foreign_replay (void)
{
  g_autofree char *output = NULL;

  tf_run_write_file ("replay.vrs", "4x4-1_00000g00O");
  output = tf_run_output ("play replay.vrs");
  g_assert_true (g_str_has_suffix (output, "\n1\tL\t4 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0\t4\t0\t0\n"));
}

static void
test_bad_files (void)
{
  g_auto (TfRun) unsaved = tf_run ("play --save nowhere/game.2048", NULL);

  g_assert_cmpint (unsaved.status, ==, EXIT_FAILURE);
  tf_assert_contains (unsaved.err, "game.2048");

  tf_run_write_file ("empty.2048", "");
  tf_run_assert_refused ("play empty.2048", "empty.2048");
  tf_run_assert_refused ("play missing.2048", "missing.2048");
  tf_run_assert_refused ("play empty.2048 --seed 1", "cannot be combined");
}

static void
test_board_as_typed_or_copied (void)
{
  tf_run_write_file ("copied", "edge: 2 2 0/0 4 0");
  tf_run_assert_same ("play --seed 0 --moves LU --rules edge --board '2,2,0\n0,4,0'",
                      "play --seed 0 --moves LU --board \"$(cat copied)\"");
  tf_run_assert_same ("play --seed 0 --moves LU --rules edge --board '2 2 0/0 4 0'",
                      "play copied --moves LU");

  tf_run_write_file ("narrow", "2 2\n0 4\n4 8\n");
  tf_run_assert_refused ("play narrow", "a row of tiles or the size");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/play/rows", test_rows);
  g_test_add_func ("/play/options-give-the-seeded-game", test_options_give_the_seeded_game);
  g_test_add_func ("/play/case-and-spacing", test_case_and_spacing);
  g_test_add_func ("/play/errors", test_errors);
  g_test_add_func ("/play/saved-game-goes-on", test_saved_game_goes_on);
  g_test_add_func ("/play/huge-tiles-reload", test_huge_tiles_reload);
  g_test_add_func ("/play/foreign-replay", test_foreign_replay);
  g_test_add_func ("/play/bad-files", test_bad_files);
  g_test_add_func ("/play/board-as-typed-or-copied", test_board_as_typed_or_copied);

  return g_test_run ();
}
