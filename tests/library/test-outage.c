/* For setresuid(). */
#define _GNU_SOURCE

#include "tf-library-fixtures.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define NOBODY 65534

static void
await_problem (TfRig *rig, gboolean present)
{
  while ((tf_library_get_problem (rig->library) != NULL) != present)
    g_main_context_iteration (NULL, TRUE);
}

/* Plays two games while nothing can be saved, and goes back to the first. Returns the other. */
static TfGameId
play_through_outage (TfRig *rig)
{
  const guint games = tf_rig_count_games (rig);
  const TfGameId first = tf_rig_deal (rig, TF_ROOMY_SIZE, 700);
  g_autoptr (TfRecord) first_game = tf_rig_copy_game (rig);
  const TfGameId second = tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);

  tf_library_delete (rig->library, tf_rig_deal (rig, TF_DEFAULT_SIZE, 1));
  await_problem (rig, TRUE);
  g_assert_false (tf_library_flush (rig->library));
  g_assert_true (
      g_str_has_prefix (tf_library_get_problem (rig->library), "Games are not being saved"));
  g_assert_null (tf_library_get_notice (rig->library));

  g_assert_cmpuint (tf_rig_count_games (rig), ==, games + 2);
  g_assert_true (tf_rig_resume (rig, first, NULL));
  tf_rig_assert_game (rig, first_game);
  return second;
}

/* No move prompts it. */
static void
assert_catches_up (TfRig *rig, TfGameId other)
{
  const guint games = tf_rig_count_games (rig);
  g_autoptr (TfRecord) current = tf_rig_copy_game (rig);

  await_problem (rig, FALSE);
  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, current);
  g_assert_cmpuint (tf_library_get_best_score (rig->library), ==,
                    tf_record_get_position (current)->score);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, games);
  g_assert_true (tf_rig_resume (rig, other, NULL));
}

static void
test_disk_fills_during_play (TfRig *rig)
{
  const TfGameId begun = tf_rig_deal (rig, TF_ROOMY_SIZE, 300);
  g_autoptr (TfRecord) expected = NULL;

  tf_library_flush (rig->library);
  tf_fixture_limit_file_size (0);
  tf_game_seek (rig->game, 200);
  tf_rig_play (rig, 150);
  expected = tf_rig_copy_game (rig);
  play_through_outage (rig);

  tf_fixture_limit_file_size (G_MAXUINT64);
  await_problem (rig, FALSE);
  assert_catches_up (rig, begun);
  tf_rig_assert_game (rig, expected);
}

static void
launch_on_full_disk (TfRig *rig, guint last_moves)
{
  TfGameId other = 0;

  tf_fixture_limit_file_size (0);
  tf_rig_open (rig);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, last_moves);
  other = play_through_outage (rig);

  tf_fixture_limit_file_size (G_MAXUINT64);
  assert_catches_up (rig, other);
}

static void
test_full_disk_at_launch (TfRig *rig)
{
  tf_rig_play (rig, 7);
  tf_rig_close (rig);
  launch_on_full_disk (rig, 7);
}

static void
test_full_disk_at_first_launch (void)
{
  g_autoptr (TfRig) rig = tf_rig_new ();

  launch_on_full_disk (rig, 0);
}

/* Root may write anywhere, so it becomes another user for a while. */
static void
test_read_only_folder (TfRig *rig)
{
  const gboolean root = geteuid () == 0;
  TfGameId other = 0;

  tf_rig_play (rig, 7);
  tf_rig_close (rig);
  g_assert_no_errno (g_chmod (rig->path, 0644));
  g_assert_no_errno (g_chmod (rig->folder, 0555));
  if (root)
    g_assert_no_errno (setresuid (NOBODY, NOBODY, 0));

  tf_rig_open (rig);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 7);
  other = play_through_outage (rig);
  g_assert_true (g_str_has_suffix (tf_library_get_problem (rig->library), g_strerror (EACCES)));

  if (root)
    g_assert_no_errno (setresuid (0, 0, 0));
  g_assert_no_errno (g_chmod (rig->folder, 0700));
  assert_catches_up (rig, other);
}

static void
test_newer_release (TfRig *rig)
{
  g_autoptr (GBytes) newer = NULL;
  g_autoptr (GDir) folder = NULL;

  tf_rig_play (rig, 7);
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "PRAGMA user_version = 1000");
  newer = tf_fixture_read_bytes (rig->path);

  tf_rig_open (rig);
  play_through_outage (rig);
  g_assert_nonnull (strstr (tf_library_get_problem (rig->library), "newer release"));
  tf_rig_close (rig);

  tf_assert_file_holds (rig->path, newer);
  folder = g_dir_open (rig->folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "library.db");
  g_assert_null (g_dir_read_name (folder));
}

/* The writer has given up by then, so the warning must stay. */
static void
test_newer_file_is_taken_away (TfRig *rig)
{
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "PRAGMA user_version = 1000");
  tf_rig_open (rig);
  await_problem (rig, TRUE);

  g_assert_no_errno (g_remove (rig->path));
  g_assert_false (tf_library_flush (rig->library));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/outage/disk-fills-during-play", test_disk_fills_during_play);
  tf_rig_add_test ("/outage/full-disk-at-launch", test_full_disk_at_launch);
  g_test_add_func ("/outage/full-disk-at-first-launch", test_full_disk_at_first_launch);
  tf_rig_add_test ("/outage/read-only-folder", test_read_only_folder);
  tf_rig_add_test ("/outage/newer-release", test_newer_release);
  tf_rig_add_test ("/outage/newer-file-is-taken-away", test_newer_file_is_taken_away);
  return g_test_run ();
}
