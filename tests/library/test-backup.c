#include "tf-damage-fixtures.h"
#include "tf-database.h"
#include "tf-schema.h"

#include <glib/gstdio.h>

static TfRig *
open_other (void)
{
  TfRig *other = tf_rig_new ();

  other->chance = (TfChance){ 99 };
  tf_rig_open (other);
  return other;
}

/* Backs one library up, and restores that in another. */
static TfRestored
carry (TfRig *from, TfRig *to)
{
  g_autofree char *path = tf_rig_get_path (to, ".carried");

  g_assert_true (tf_rig_back_up (from, path, NULL));
  return tf_rig_restore (to, path, NULL);
}

static void
assert_carried (TfRig *from, TfRig *to, guint added, guint updated)
{
  for (guint round = 0; round < 2; round++) {
    const TfRestored restored = carry (from, to);

    g_assert_cmpuint (restored.added, ==, round == 0 ? added : 0);
    g_assert_cmpuint (restored.updated, ==, round == 0 ? updated : 0);
    g_assert_cmpuint (restored.lost, ==, 0);
  }
}

static void
count (guint *calls)
{
  ++*calls;
}

static void
test_games_from_another_computer (TfRig *rig)
{
  g_autoptr (TfRig) other = open_other ();
  g_autoptr (GHashTable) theirs = tf_rig_fill (other, 70, 200);
  g_autoptr (GHashTable) ours = tf_rig_fill (rig, 5, 20);
  g_autoptr (TfRecord) playing = tf_rig_copy_game (rig);
  guint merges = 0;

  tf_library_delete (other->library, tf_rig_deal (other, TF_DEFAULT_SIZE, 20));
  tf_rig_deal (other, (TfSize){ 6, 6 }, 0);
  g_signal_connect_swapped (rig->library, "games-merged", G_CALLBACK (count), &merges);
  assert_carried (other, rig, 70, 0);

  g_assert_cmpuint (merges, ==, 2);
  g_assert_cmpuint (tf_library_get_best_unaided_score (rig->library), ==,
                    tf_library_get_best_score (other->library));
  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, playing);
  g_assert_cmpuint (tf_rig_count_whole (rig, theirs) + tf_rig_count_whole (rig, ours), ==, 75);
  g_assert_cmpint (tf_rig_run_sql (rig, "SELECT count(*) FROM games"), ==, 75);
}

static void
test_game_went_on_elsewhere (TfRig *rig)
{
  g_autoptr (TfRig) other = open_other ();
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 100);

  assert_carried (rig, other, 1, 0);
  g_assert_true (tf_rig_resume (other, id, NULL));
  tf_rig_play (other, 400);
  assert_carried (rig, other, 0, 0);
  assert_carried (other, rig, 0, 1);

  g_assert_true (tf_rig_resume (rig, id, NULL));
  tf_rig_assert_game (rig, tf_game_get_record (other->game));
  tf_rig_play (rig, 1);
  tf_rig_reopen (rig);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 501);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 1);
}

static void
test_lines_parted (TfRig *rig)
{
  g_autoptr (TfRig) other = open_other ();
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
  g_autoptr (GPtrArray) variants = NULL;
  guint64 longer = 0;

  assert_carried (rig, other, 1, 0);
  g_assert_true (tf_rig_resume (other, id, NULL));
  tf_rig_play (other, 400);
  longer = tf_game_get_position (other->game)->score;
  tf_rig_play (rig, 50);

  assert_carried (other, rig, 1, 0);
  carry (rig, other);
  assert_carried (other, rig, 0, 0);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
  g_assert_cmpuint (tf_rig_count_games (other), ==, 2);

  variants = tf_rig_get_statistics (other, TF_STATISTICS_ALL_GAMES);
  g_assert_cmpuint (((TfStatistics *) variants->pdata[0])->games, ==, 1);
  g_assert_cmpfloat (((TfStatistics *) variants->pdata[0])->mean, ==, (double) longer);
}

static void
test_old_backup (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".old");
  const TfGameId purged = tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  const TfGameId deleted = tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  g_autoptr (TfRecord) playing = NULL;

  tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
  g_assert_true (tf_rig_back_up (rig, path, NULL));
  tf_rig_cut (rig, 50);
  tf_library_delete (rig->library, purged);
  tf_rig_reopen (rig);
  tf_library_delete (rig->library, deleted);
  playing = tf_rig_copy_game (rig);

  g_assert_cmpuint (tf_rig_restore (rig, path, NULL).added, ==, 2);
  g_assert_cmpint (tf_library_restore_latest (rig->library), ==, 0);
  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, playing);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 4);
}

static void
test_mends_a_damaged_game (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".old");
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 3, 20);

  g_assert_true (tf_rig_back_up (rig, path, NULL));
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "UPDATE turns SET packed = zeroblob(length(packed))");
  tf_rig_open (rig);

  g_assert_cmpuint (tf_rig_restore (rig, path, NULL).updated, ==, 3);
  g_assert_cmpuint (tf_rig_count_whole (rig, games), ==, 3);
}

#define ADD_TIMES "INSERT INTO best_times VALUES ('even', 4, 4, 8, %d), ('even', 4, 4, 9, %d)"

static void
test_stars_and_best_times (TfRig *rig)
{
  g_autoptr (TfRig) other = open_other ();

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  assert_carried (rig, other, 1, 0);
  tf_rig_run_sql (rig, "UPDATE games SET starred = 1");
  tf_rig_run_sql (rig, ADD_TIMES, 100, 900);
  tf_rig_run_sql (other, ADD_TIMES, 200, 800);
  assert_carried (rig, other, 0, 0);

  g_assert_cmpint (tf_rig_run_sql (other, "SELECT sum(starred) FROM games"), ==, 1);
  g_assert_cmpint (tf_rig_run_sql (other, "SELECT sum(ms) FROM best_times WHERE rules = 'even'"),
                   ==, 100 + 800);
}

/* A table that the samples leave empty is not tested here, so give a new one a row in its sample.
 */
static void
test_every_table_of_every_version (void)
{
  for (guint version = 1; version <= 4; version++) {
    g_autofree char *name = g_strdup_printf ("version-%u.db", version);
    const char *sample = g_test_get_filename (G_TEST_DIST, "library", "samples", name, NULL);
    g_autoptr (sqlite3) db = tf_database_open_latest_to_read (sample, NULL);
    g_autoptr (GPtrArray) tables = tf_schema_list_tables (db, NULL);
    g_autoptr (TfRig) first = open_other ();
    g_autoptr (TfRig) second = open_other ();

    g_assert_cmpuint (tf_rig_restore (first, sample, NULL).added, ==, 3);
    assert_carried (first, second, 3, 0);
    tf_library_delete (second->library, tf_library_get_current_id (second->library));
    tf_rig_close (second);

    for (guint i = 0; i < tables->len; i++) {
      const char *table = g_ptr_array_index (tables, i);
      g_autofree char *sql = g_strconcat ("SELECT count(*) FROM ", table, NULL);
      gint64 rows = 0;

      g_assert_true (tf_sql_number (db, sql, NULL, &rows, NULL));
      /* Beside the rest, there is the game that was dealt. */
      if (!g_strv_contains ((const char *[]){ "settings", "writers", NULL }, table))
        g_assert_cmpint (tf_rig_run_sql (second, "%s", sql), ==,
                         rows + g_str_equal (table, "games"));
    }
  }
}

static void
test_bad_files (TfRig *rig)
{
  g_autoptr (TfRig) newer = open_other ();
  g_autofree char *path = tf_rig_get_path (rig, ".text");
  g_autoptr (GError) error = NULL;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  tf_rig_restore (rig, path, &error);
  tf_assert_contains (error->message, "No such file");
  g_clear_error (&error);

  tf_fixture_write_file (path, "This is no backup, though it was chosen as one.");
  tf_rig_restore (rig, path, &error);
  tf_assert_contains (error->message, "not a backup");
  g_clear_error (&error);

  tf_rig_close (newer);
  tf_rig_run_sql (newer, "PRAGMA user_version = 1000");
  tf_rig_restore (rig, newer->path, &error);
  tf_assert_contains (error->message, "newer release");

  g_assert_false (tf_rig_back_up (rig, rig->path, NULL));
  g_assert_cmpuint (tf_rig_restore (rig, rig->path, NULL).added, ==, 0);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 1);
  g_assert_null (tf_library_get_notice (rig->library));
}

static void
test_cancelled (TfRig *rig)
{
  g_autoptr (GFile) file = g_file_new_build_filename (rig->folder, "backup", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) saving = NULL;
  g_autoptr (GAsyncResult) restoring = NULL;
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  tf_backup_save_async (rig->library, file, cancellable, tf_fixture_keep_result, &saving);
  tf_backup_save_finish (rig->library, tf_fixture_await (&saving), &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (g_file_query_exists (file, NULL));
  g_clear_error (&error);

  tf_library_close (rig->library);
  tf_backup_restore_async (rig->library, file, NULL, tf_fixture_keep_result, &restoring);
  tf_backup_restore_finish (rig->library, tf_fixture_await (&restoring), &(TfRestored){ 0 },
                            &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gboolean
is_unsaved (TfRig *rig)
{
  gboolean unsaved = FALSE;

  g_object_get (rig->library, "unsaved", &unsaved, NULL);
  return unsaved;
}

/* The library cannot be written to. */
static void
assert_saves_elsewhere (TfRig *rig)
{
  g_autoptr (TfRig) other = open_other ();
  g_autoptr (GFile) file = g_file_new_build_filename (other->folder, "rescued", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  TfGameId id = 0;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  g_assert_false (tf_library_flush (rig->library));
  g_assert_false (is_unsaved (rig));
  tf_rig_play (rig, 20);
  id = tf_rig_deal (rig, TF_ROOMY_SIZE, 600);
  g_assert_true (is_unsaved (rig));

  tf_backup_save_unsaved_async (rig->library, file, NULL, tf_fixture_keep_result, &result);
  g_assert_true (tf_backup_save_unsaved_finish (rig->library, tf_fixture_await (&result), NULL));
  g_assert_false (is_unsaved (rig));

  g_assert_cmpuint (tf_rig_restore (other, g_file_peek_path (file), NULL).added, ==, 2);
  g_assert_true (tf_rig_resume (other, id, NULL));
  tf_rig_assert_game (other, tf_game_get_record (rig->game));

  tf_rig_play (rig, 1);
  g_assert_true (is_unsaved (rig));
}

static void
test_unsaved_while_newer (TfRig *rig)
{
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "PRAGMA user_version = 1000");
  tf_rig_open (rig);
  assert_saves_elsewhere (rig);
}

static void
test_unsaved_while_locked (TfRig *rig)
{
  g_autoptr (TfRig) other = open_other ();
  g_autoptr (sqlite3) locker = NULL;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  tf_library_flush (rig->library);
  g_assert_cmpint (sqlite3_open (rig->path, &locker), ==, SQLITE_OK);
  sqlite3_busy_timeout (locker, 10000);
  g_assert_true (tf_sql_run_script (locker, "BEGIN IMMEDIATE", NULL));
  assert_saves_elsewhere (rig);
  g_assert_cmpuint (carry (rig, other).added, ==, 3);

  g_clear_pointer (&locker, sqlite3_close);
  g_assert_true (tf_library_flush (rig->library));
  g_assert_false (is_unsaved (rig));
}

/* There is room for a small file, but not for the library to grow. */
static void
test_unsaved_while_full (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".all");
  g_autoptr (sqlite3) reader = NULL;

  /* A reader keeps the log from starting over, which would make room in it. */
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  tf_library_flush (rig->library);
  g_assert_cmpint (sqlite3_open (rig->path, &reader), ==, SQLITE_OK);
  g_assert_true (tf_sql_run_script (reader, "BEGIN; SELECT count(*) FROM games", NULL));

  tf_rig_deal (rig, TF_ROOMY_SIZE, 100000);
  tf_library_flush (rig->library);
  tf_fixture_limit_file_size (500000);

  assert_saves_elsewhere (rig);
  g_assert_false (tf_rig_back_up (rig, path, NULL));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  tf_fixture_limit_file_size (G_MAXUINT64);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/backup/games-from-another-computer", test_games_from_another_computer);
  tf_rig_add_test ("/backup/game-went-on-elsewhere", test_game_went_on_elsewhere);
  tf_rig_add_test ("/backup/lines-parted", test_lines_parted);
  tf_rig_add_test ("/backup/old-backup", test_old_backup);
  tf_rig_add_test ("/backup/mends-a-damaged-game", test_mends_a_damaged_game);
  tf_rig_add_test ("/backup/stars-and-best-times", test_stars_and_best_times);
  g_test_add_func ("/backup/every-table-of-every-version", test_every_table_of_every_version);
  tf_rig_add_test ("/backup/bad-files", test_bad_files);
  tf_rig_add_test ("/backup/cancelled", test_cancelled);
  tf_rig_add_test ("/backup/unsaved-while-newer", test_unsaved_while_newer);
  tf_rig_add_test ("/backup/unsaved-while-locked", test_unsaved_while_locked);
  tf_rig_add_test ("/backup/unsaved-while-full", test_unsaved_while_full);
  return g_test_run ();
}
