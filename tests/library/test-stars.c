#include "tf-damage-fixtures.h"

#include <sqlite3.h>

/* In the history and in a copy of the game alike. */
static void
assert_star (TfRig *rig, TfGameId id, gboolean starred)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (rig);
  g_autoptr (TfRecord) record = tf_rig_load (rig, id);
  guint found = 0;

  for (guint i = 0; i < catalogue->games->len; i++) {
    const TfSummary *game = catalogue->games->pdata[i];

    found += game->id == id && game->info.starred == starred;
  }

  g_assert_cmpuint (found, ==, 1);
  g_assert_cmpint (tf_record_get_info (record)->starred, ==, starred);
}

static void
test_stored_game (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  const TfGameId other = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);

  tf_library_set_starred (rig->library, id, TRUE);
  assert_star (rig, id, TRUE);
  tf_rig_reopen (rig);
  assert_star (rig, id, TRUE);
  assert_star (rig, other, FALSE);

  tf_library_set_starred (rig->library, id, FALSE);
  tf_rig_reopen (rig);
  assert_star (rig, id, FALSE);
}

static void
test_moves_keep_it (TfRig *rig)
{
  const TfGameId resumed = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  const TfGameId current = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);

  tf_library_set_starred (rig->library, current, TRUE);
  tf_library_set_starred (rig->library, resumed, TRUE);
  tf_library_flush (rig->library);
  tf_rig_play (rig, 1);
  g_assert_true (tf_rig_resume (rig, resumed, NULL));
  tf_rig_play (rig, 1);

  tf_rig_reopen (rig);
  assert_star (rig, current, TRUE);
  assert_star (rig, resumed, TRUE);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
}

static void
test_while_nothing_is_saved (void)
{
  g_autoptr (TfRig) rig = tf_rig_new ();
  g_autoptr (GFile) obstacle = g_file_new_for_path (rig->path);
  TfGameId id = 0;

  g_assert_true (g_file_make_directory_with_parents (obstacle, NULL, NULL));
  tf_rig_open (rig);
  id = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  tf_library_set_starred (rig->library, id, TRUE);
  g_assert_false (tf_library_flush (rig->library));
  assert_star (rig, id, TRUE);

  g_assert_true (g_file_delete (obstacle, NULL, NULL));
  tf_rig_reopen (rig);
  assert_star (rig, id, TRUE);
}

static void
test_restoring_brings_it (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".copy");
  g_autoptr (TfRig) other = tf_rig_new ();
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  tf_rig_open (other);
  for (gboolean starred = FALSE; starred <= TRUE; starred++) {
    tf_library_set_starred (rig->library, id, starred);
    g_assert_true (tf_rig_back_up (rig, path, NULL));
    tf_rig_restore (other, path, NULL);
    assert_star (other, id, starred);
  }
}

static gboolean
has_unsaved (TfRig *rig)
{
  gboolean unsaved = FALSE;

  tf_library_flush (rig->library);
  g_object_get (rig->library, "unsaved", &unsaved, NULL);
  return unsaved;
}

static void
test_unsaved_star (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".copy");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  sqlite3 *rival = NULL;
  g_autoptr (TfRig) other = tf_rig_new ();
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  tf_rig_reopen (rig);
  tf_rig_settle (rig);
  g_assert_cmpint (sqlite3_open (rig->path, &rival), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (rival, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_false (has_unsaved (rig));

  tf_library_set_starred (rig->library, id, TRUE);
  g_assert_true (has_unsaved (rig));

  tf_backup_save_unsaved_async (rig->library, file, NULL, tf_fixture_keep_result, &result);
  g_assert_true (tf_backup_save_unsaved_finish (rig->library, tf_fixture_await (&result), NULL));
  g_assert_false (has_unsaved (rig));
  g_assert_nonnull (tf_library_get_problem (rig->library));
  sqlite3_close (rival);

  tf_rig_open (other);
  tf_rig_restore (other, path, NULL);
  assert_star (other, id, TRUE);
}

static void
test_restored_star_stays (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".copy");
  const TfGameId stored = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  const TfGameId ids[] = { stored, tf_rig_deal (rig, TF_ROOMY_SIZE, 5) };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    tf_library_set_starred (rig->library, ids[i], TRUE);
  g_assert_true (tf_rig_back_up (rig, path, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    tf_library_set_starred (rig->library, ids[i], FALSE);

  tf_rig_restore (rig, path, NULL);
  tf_rig_play (rig, 1);
  for (guint run = 0; run < 2; run++, tf_rig_reopen (rig))
    for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
      assert_star (rig, ids[i], TRUE);
}

/* Only the automatic backup has the games, with their stars as they were. */
static void
test_file_is_overwritten (TfRig *rig)
{
  const TfGameId given = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  const TfGameId taken = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  tf_library_set_starred (rig->library, taken, TRUE);
  tf_rig_renew_backup (rig);
  tf_rig_reopen (rig);

  tf_library_set_starred (rig->library, given, TRUE);
  tf_library_set_starred (rig->library, taken, FALSE);
  tf_rig_overwrite (rig);
  tf_rig_reopen (rig);
  assert_star (rig, given, TRUE);
  assert_star (rig, taken, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/stars/stored-game", test_stored_game);
  tf_rig_add_test ("/stars/moves-keep-it", test_moves_keep_it);
  g_test_add_func ("/stars/while-nothing-is-saved", test_while_nothing_is_saved);
  tf_rig_add_test ("/stars/restoring-brings-it", test_restoring_brings_it);
  tf_rig_add_test ("/stars/unsaved-star", test_unsaved_star);
  tf_rig_add_test ("/stars/restored-star-stays", test_restored_star_stays);
  tf_rig_add_test ("/stars/file-is-overwritten", test_file_is_overwritten);
  return g_test_run ();
}
