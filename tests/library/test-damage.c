#include "tf-damage-fixtures.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
assert_set_aside (TfRig *rig, guint number, GBytes *damaged)
{
  g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", rig->path, number);
  g_autoptr (TfRecord) played = NULL;

  tf_rig_settle (rig);
  g_assert_true (tf_library_flush (rig->library));
  g_assert_true (g_str_has_suffix (tf_library_get_notice (rig->library), aside));

  tf_rig_play (rig, 3);
  played = tf_rig_copy_game (rig);
  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, played);
  g_assert_null (tf_library_get_notice (rig->library));
  tf_assert_file_holds (aside, damaged);
}

static void
open_damaged (TfRig *rig, guint number)
{
  g_autoptr (GBytes) damaged = tf_fixture_read_bytes (rig->path);

  tf_rig_open (rig);
  assert_set_aside (rig, number, damaged);
  tf_rig_close (rig);
}

static void
test_bad_files_are_set_aside (TfRig *rig)
{
  guint number = 0;

  tf_rig_close (rig);
  tf_fixture_write_file (rig->path, "This is no database, though it is where one should be.");
  open_damaged (rig, ++number);

  g_assert_no_errno (truncate (rig->path, 0));
  open_damaged (rig, ++number);

  g_assert_no_errno (truncate (rig->path, 6000));
  open_damaged (rig, ++number);

  tf_rig_run_sql (rig, "DROP TABLE bests");
  open_damaged (rig, ++number);

  g_assert_no_errno (g_remove (rig->path));
  tf_rig_run_sql (rig, "CREATE TABLE recipes (name)");
  open_damaged (rig, ++number);
}

/* Launch reads only the last game, so this damage is found later, by the history. */
static void
test_the_rest_is_salvaged (TfRig *rig)
{
  const TfGameId first = tf_rig_deal (rig, TF_DEFAULT_SIZE, 30);
  g_autoptr (TfRecord) first_game = tf_rig_copy_game (rig);
  g_autoptr (GBytes) damaged = NULL;
  guint64 best = 0;
  gint64 page = 0;
  gint64 lost = 0;

  for (guint i = 1; i < 200; i++)
    tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);
  best = tf_library_get_best_score (rig->library);
  tf_rig_close (rig);

  page = tf_rig_run_sql (rig, "SELECT pageno FROM dbstat WHERE name = 'games' AND path = '/002/'");
  lost = tf_rig_run_sql (rig, "SELECT ncell FROM dbstat WHERE name = 'games' AND path = '/002/'");
  tf_fixture_spoil_page (rig->path, page, NULL);
  damaged = tf_fixture_read_bytes (rig->path);

  tf_rig_open (rig);
  g_assert_null (tf_library_get_notice (rig->library));
  tf_rig_count_games (rig);
  tf_rig_settle (rig);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 200 - lost);
  assert_set_aside (rig, 1, damaged);

  g_assert_true (tf_rig_resume (rig, first, NULL));
  tf_rig_assert_game (rig, first_game);
  g_assert_cmpuint (tf_library_get_best_score (rig->library), ==, best);
}

static void
test_bad_game_costs_only_itself (TfRig *rig)
{
  static const char *const faults[] = {
    "UPDATE games SET rules = 'chess' WHERE id",
    "UPDATE games SET width = 260 WHERE id",
    "UPDATE games SET first_board = zeroblob(16) WHERE id",
    "UPDATE games SET board = x'ff' WHERE id",
    "UPDATE games SET moves = 999 WHERE id",
    "UPDATE games SET score = score + 4 WHERE id",
    "UPDATE turns SET packed = substr(packed, 1, 30) WHERE game",
    "UPDATE turns SET packed = zeroblob(length(packed)) WHERE game",
    "DELETE FROM turns WHERE game",
  };
  const TfGameId good = tf_rig_deal (rig, TF_DEFAULT_SIZE, 10);

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    const TfGameId bad = tf_rig_deal (rig, TF_DEFAULT_SIZE, 10);
    g_autoptr (GError) error = NULL;

    tf_rig_close (rig);
    tf_rig_run_sql (rig, "%s = %" G_GINT64_FORMAT, faults[i], bad);
    tf_rig_open (rig);

    g_assert_cmpstr (tf_library_get_notice (rig->library), ==,
                     "The last game is damaged and could not be resumed");
    g_assert_false (tf_rig_resume (rig, bad, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
    g_assert_true (tf_rig_resume (rig, good, NULL));
    g_assert_cmpuint (tf_rig_count_games (rig), >, 0);
  }

  g_assert_cmpint (tf_rig_run_sql (rig, "SELECT count(*) FROM games WHERE length = 10"), ==,
                   1 + G_N_ELEMENTS (faults));
}

static void
test_file_deleted_during_play (TfRig *rig)
{
  g_autoptr (TfRecord) played = NULL;

  tf_rig_deal (rig, TF_ROOMY_SIZE, 1000);
  tf_library_flush (rig->library);
  g_assert_no_errno (g_remove (rig->path));

  tf_rig_play (rig, 1);
  played = tf_rig_copy_game (rig);
  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, played);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/damage/bad-files-are-set-aside", test_bad_files_are_set_aside);
  tf_rig_add_test ("/damage/the-rest-is-salvaged", test_the_rest_is_salvaged);
  tf_rig_add_test ("/damage/bad-game-costs-only-itself", test_bad_game_costs_only_itself);
  tf_rig_add_test ("/damage/file-deleted-during-play", test_file_deleted_during_play);
  return g_test_run ();
}
