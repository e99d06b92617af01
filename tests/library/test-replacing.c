/* The library's file is replaced, by the player or a sync tool, or its folder is an odd one. */

#include "tf-damage-fixtures.h"
#include "tf-library-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/mman.h>

static void
test_log_of_a_crash_is_used (TfRig *rig)
{
  g_autoptr (TfRig) crashed = tf_rig_new ();

  tf_rig_deal (rig, TF_ROOMY_SIZE, 10);
  tf_rig_reopen (rig);
  tf_rig_crash_into (rig, 500, crashed);
  tf_rig_open (crashed);
  tf_rig_assert_game (crashed, tf_game_get_record (rig->game));
}

static void
assert_copy_stands (TfRig *rig, const char *backup, GHashTable *games)
{
  g_autoptr (TfRig) crashed = tf_rig_new ();

  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  tf_rig_crash_into (rig, 2000, crashed);
  tf_fixture_copy_file (backup, crashed->path);

  tf_rig_open (crashed);
  g_assert_cmpuint (tf_rig_count_games (crashed), ==, g_hash_table_size (games));
  g_assert_cmpuint (tf_rig_count_whole (crashed, games), ==, g_hash_table_size (games));
  tf_rig_settle (crashed);
  g_assert_null (tf_library_get_notice (crashed->library));
}

static void
test_backup_is_copied_in_after_a_crash (TfRig *rig)
{
  g_autoptr (TfRig) other = tf_rig_new ();
  g_autofree char *backup = tf_rig_get_path (other, ".copy");
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 300, 12);

  tf_rig_close (rig);
  tf_fixture_copy_file (rig->path, backup);

  /* Over an earlier state of the same library, and over another library. */
  tf_rig_open (rig);
  g_hash_table_unref (tf_rig_fill (rig, 50, 12));
  tf_rig_reopen (rig);
  assert_copy_stands (rig, backup, games);
  tf_rig_open (other);
  assert_copy_stands (other, backup, games);

  /* Its tables are then on other pages. */
  tf_rig_close (other);
  tf_fixture_copy_file (backup, other->path);
  tf_rig_run_sql (other, "VACUUM");
  assert_copy_stands (rig, other->path, games);
}

static void
remove_stamps (TfRig *rig)
{
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "DELETE FROM settings WHERE name IN ('stamp', 'base')");
}

/* Release 1.0 stamped no file, so the first log over one of its files fits any other by that. */
static void
test_files_without_stamps (TfRig *rig)
{
  g_autoptr (TfRig) other = tf_rig_new ();
  g_autoptr (TfRig) crashed = tf_rig_new ();
  g_autoptr (GHashTable) games = NULL;

  tf_rig_open (other);
  games = tf_rig_fill (other, 300, 12);
  remove_stamps (other);
  g_hash_table_unref (tf_rig_fill (rig, 50, 12));
  tf_rig_deal (rig, TF_ROOMY_SIZE, 10);
  remove_stamps (rig);

  tf_rig_open (rig);
  tf_rig_crash_into (rig, 500, crashed);
  tf_rig_open (crashed);
  tf_rig_assert_game (crashed, tf_game_get_record (rig->game));

  remove_stamps (rig);
  tf_rig_open (rig);
  assert_copy_stands (rig, other->path, games);
}

typedef enum {
  BY_RENAME = 0,
  IN_PLACE = 1 << 0,
  AT_QUIT = 1 << 1,
} Replacing;

static void
test_replaced_while_running (gconstpointer data)
{
  const Replacing how = GPOINTER_TO_INT (data);
  g_autoptr (TfRig) rig = tf_rig_new ();
  g_autoptr (TfRig) other = tf_rig_new ();
  g_autoptr (GHashTable) ours = NULL;
  g_autoptr (GHashTable) theirs = NULL;
  g_autoptr (TfRecord) played = NULL;
  TfGameId id = 0;

  /* The other computer has an earlier state of the game that is on the board. */
  tf_rig_open (rig);
  id = tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
  tf_rig_close (rig);
  tf_fixture_copy_file (rig->path, other->path);
  tf_rig_open (other);
  theirs = tf_rig_fill (other, 40, 20);
  tf_rig_close (other);

  tf_rig_open (rig);
  ours = tf_rig_fill (rig, 30, 20);
  tf_library_delete (rig->library, tf_rig_deal (rig, TF_DEFAULT_SIZE, 20));
  g_assert_true (tf_rig_resume (rig, id, NULL));
  tf_rig_play (rig, 300);
  tf_library_flush (rig->library);

  /* The writer is kept from meeting a half-copied file. */
  tf_store_lock (tf_library_get_store (rig->library));
  if (how & IN_PLACE)
    tf_fixture_copy_file (other->path, rig->path);
  else
    g_assert_no_errno (g_rename (other->path, rig->path));
  tf_store_unlock (tf_library_get_store (rig->library));

  if (!(how & AT_QUIT)) {
    tf_rig_play (rig, 5);
    tf_rig_settle (rig);
    g_assert_cmpuint (tf_rig_count_games (rig), ==, 71);
  }

  played = tf_rig_copy_game (rig);
  tf_rig_reopen (rig);
  tf_rig_settle (rig);
  tf_rig_assert_game (rig, played);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 71);
  g_assert_cmpuint (tf_rig_count_whole (rig, ours), ==, 30);
  g_assert_cmpuint (tf_rig_count_whole (rig, theirs), ==, 40);
  g_assert_null (tf_library_get_notice (rig->library));
}

static void
test_overwritten_before_any_move (TfRig *rig)
{
  g_autoptr (TfRig) other = tf_rig_new ();
  g_autoptr (GHashTable) ours = tf_rig_fill (rig, 5, 20);
  g_autoptr (GHashTable) theirs = NULL;

  tf_rig_open (other);
  theirs = tf_rig_fill (other, 40, 20);
  tf_rig_close (other);

  tf_rig_renew_backup (rig);
  tf_rig_reopen (rig);
  tf_rig_settle (rig);
  tf_fixture_copy_file (other->path, rig->path);

  g_assert_cmpuint (tf_rig_recover (rig, ours), ==, 5);
  g_assert_cmpuint (tf_rig_count_whole (rig, theirs), ==, 40);
}

/* The half that has come is set aside as damaged, and the rest follows it there. */
static void
test_overwritten_slowly (TfRig *rig)
{
  g_autoptr (TfRig) other = tf_rig_new ();
  g_autoptr (GHashTable) ours = tf_rig_fill (rig, 5, 20);
  g_autoptr (GHashTable) theirs = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const char *content = NULL;
  gsize size = 0;
  int file = -1;

  tf_rig_open (other);
  theirs = tf_rig_fill (other, 100, 100);
  tf_rig_close (other);
  bytes = tf_fixture_read_bytes (other->path);
  content = g_bytes_get_data (bytes, &size);

  file = g_open (rig->path, O_WRONLY | O_TRUNC, 0);
  g_assert_cmpint (write (file, content, size / 2), ==, size / 2);
  g_assert_cmpuint (tf_rig_recover (rig, theirs), <, 100);
  g_assert_cmpint (write (file, content + size / 2, size / 2), ==, size / 2);
  g_assert_true (g_close (file, NULL));

  tf_rig_reopen (rig);
  tf_rig_settle (rig);
  g_assert_cmpuint (tf_rig_count_whole (rig, theirs), ==, 100);
  g_assert_cmpuint (tf_rig_count_whole (rig, ours), ==, 5);
}

/* Another copy of the program writes to the file too, and that is no replacement. */
static void
test_second_copy_is_no_stranger (TfRig *rig)
{
  TfRig other = { rig->folder, rig->path };
  const TfGameId deleted = tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  tf_rig_renew_backup (rig);
  tf_rig_open (&other);
  tf_library_delete (other.library, deleted);
  tf_rig_close (&other);
  tf_rig_run_sql (rig, "PRAGMA wal_checkpoint(TRUNCATE)");

  tf_rig_play (rig, 1);
  tf_rig_settle (rig);
  g_assert_null (tf_library_get_notice (rig->library));
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 1);
}

/* Nor is it to a run that has written nothing, in a library last used long ago. */
static void
test_second_copy_of_idle_run (TfRig *rig)
{
  TfRig other = { rig->folder, rig->path };

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  tf_rig_renew_backup (rig);
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "UPDATE writers SET stamp = 1");
  tf_rig_open (rig);
  tf_rig_settle (rig);

  for (guint run = 0; run < 2; run++) {
    tf_rig_open (&other);
    tf_rig_deal (&other, TF_DEFAULT_SIZE, 20);
    tf_rig_close (&other);
  }
  tf_rig_run_sql (rig, "PRAGMA wal_checkpoint(TRUNCATE)");

  g_assert_cmpuint (tf_rig_count_games (rig), ==, 3);
  tf_rig_settle (rig);
  g_assert_null (tf_library_get_notice (rig->library));
}

static void *
refuse_to_map (void *address, size_t length, int protection, int flags, int file, off_t offset)
{
  errno = ENODEV;
  return MAP_FAILED;
}

static void
test_no_shared_mappings (void)
{
  sqlite3_vfs *files = sqlite3_vfs_find (NULL);
  g_autoptr (TfRig) rig = tf_rig_new ();
  g_autoptr (TfRig) crashed = tf_rig_new ();
  g_autoptr (GHashTable) games = NULL;
  TfRig second = { rig->folder };

  g_assert_cmpint (files->xSetSystemCall (files, "mmap", (sqlite3_syscall_ptr) refuse_to_map), ==,
                   SQLITE_OK);
  tf_rig_open (rig);
  games = tf_rig_fill (rig, 3, 20);
  tf_rig_renew_backup (rig);
  tf_rig_reopen (rig);
  tf_library_flush (rig->library);
  g_assert_cmpuint (tf_rig_count_whole (rig, games), ==, 3);

  /* While it only reads, it keeps no other copy of the program out. */
  tf_rig_open (&second);
  tf_rig_deal (&second, TF_DEFAULT_SIZE, 5);
  g_assert_true (tf_library_flush (second.library));
  tf_rig_close (&second);

  tf_rig_crash_into (rig, 10, crashed);
  tf_rig_open (crashed);
  tf_rig_assert_game (crashed, tf_game_get_record (rig->game));

  tf_rig_close (rig);
  tf_rig_close (crashed);
  files->xSetSystemCall (files, "mmap", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/replacing/log-of-a-crash-is-used", test_log_of_a_crash_is_used);
  tf_rig_add_test ("/replacing/backup-is-copied-in-after-a-crash",
                   test_backup_is_copied_in_after_a_crash);
  tf_rig_add_test ("/replacing/files-without-stamps", test_files_without_stamps);
  g_test_add_data_func ("/replacing/by-rename", GINT_TO_POINTER (BY_RENAME),
                        test_replaced_while_running);
  g_test_add_data_func ("/replacing/at-quit", GINT_TO_POINTER (BY_RENAME | AT_QUIT),
                        test_replaced_while_running);
  g_test_add_data_func ("/replacing/in-place", GINT_TO_POINTER (IN_PLACE),
                        test_replaced_while_running);
  g_test_add_data_func ("/replacing/in-place-at-quit", GINT_TO_POINTER (IN_PLACE | AT_QUIT),
                        test_replaced_while_running);
  tf_rig_add_test ("/replacing/before-any-move", test_overwritten_before_any_move);
  tf_rig_add_test ("/replacing/slowly", test_overwritten_slowly);
  tf_rig_add_test ("/replacing/second-copy-of-idle-run", test_second_copy_of_idle_run);
  tf_rig_add_test ("/replacing/second-copy-is-no-stranger", test_second_copy_is_no_stranger);
  g_test_add_func ("/replacing/no-shared-mappings", test_no_shared_mappings);
  return g_test_run ();
}
