#include "tf-controller-fixtures.h"
#include "tf-format.h"
#include "tf-import-export.h"

#define N_FILES 50

static TfDesk *
create_desk (TfRig *rig)
{
  return tf_desk_new (tf_import_export_new (rig->session, rig->library));
}

/* Each is a board with its number as the exponent of a tile, or else no game at all. */
static GSList *
write_files (TfRig *rig, gboolean good)
{
  GSList *files = NULL;

  for (guint i = N_FILES; i > 0; i--) {
    g_autofree char *path = g_strdup_printf ("%s/%u.txt", rig->folder, i);
    g_autofree char *text = g_strdup_printf (
        "%" G_GUINT64_FORMAT " 0/0 %u", tf_rank_value (i % 30 + 1), good ? 2 + 2 * (i / 30) : 3);

    tf_fixture_write_file (path, text);
    files = g_slist_prepend (files, g_file_new_for_path (path));
  }

  return files;
}

static void
test_last_of_many_files_wins (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (rig);
  g_autoslist (GFile) files = write_files (rig, TRUE);
  g_autoptr (GAsyncResult) result = NULL;

  tf_import_export_open_async (TF_IMPORT_EXPORT (desk->controller), files, tf_fixture_keep_result,
                               &result);
  g_assert_true (tf_import_export_open_finish (TF_IMPORT_EXPORT (desk->controller),
                                               tf_fixture_await (&result), NULL));
  tf_assert_board (&tf_game_get_position (rig->game)->board, "2097152 0/0 4");
}

static void
test_later_game_stops_the_files (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (rig);
  g_autoslist (GFile) files = write_files (rig, TRUE);
  g_autoptr (GAsyncResult) result = NULL;
  TfGameId id = 0;

  tf_import_export_open_async (TF_IMPORT_EXPORT (desk->controller), files, tf_fixture_keep_result,
                               &result);
  id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 3);
  tf_fixture_await (&result);

  g_assert_cmpint (tf_library_get_current_id (rig->library), ==, id);
  g_assert_cmpstr (desk->heard->str, ==, "");
}

static void
test_bad_files_give_one_report (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (rig);
  g_autoslist (GFile) files = write_files (rig, FALSE);
  g_autoptr (GAsyncResult) result = NULL;

  tf_import_export_open_async (TF_IMPORT_EXPORT (desk->controller), files, tf_fixture_keep_result,
                               &result);
  g_assert_false (tf_import_export_open_finish (TF_IMPORT_EXPORT (desk->controller),
                                                tf_fixture_await (&result), NULL));
  g_assert_null (strstr (desk->heard->str + 1, "Could Not"));
  tf_desk_expect (
      desk, "Could Not Open the Game: 1.txt*\n2.txt*\n3.txt*\n47 more files could not be opened");
}

static void
test_copy_then_paste (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (rig);
  g_autofree char *copied = NULL;

  tf_rig_start (rig, tf_fixture_record (TF_EDGE_FEED, "2 0 0/0 4 0", 1), 0);
  copied = tf_format_print_position (tf_game_get_record (rig->game));

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  tf_import_export_open_text (TF_IMPORT_EXPORT (desk->controller), copied);
  tf_desk_expect (desk, "chosen");
  tf_assert_board (&tf_game_get_position (rig->game)->board, "2 0 0/0 4 0");
  g_assert_true (tf_record_get_rules (tf_game_get_record (rig->game)) == TF_EDGE_FEED);
}

static void
export_to (TfRig *rig, TfDesk *desk, GFile *file)
{
  g_autoptr (GAsyncResult) result = NULL;

  tf_import_export_save_async (TF_IMPORT_EXPORT (desk->controller),
                               tf_library_get_current_id (rig->library), file,
                               tf_fixture_keep_result, &result);
  tf_fixture_await (&result);
}

static void
test_export (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (rig);
  g_autoptr (GFile) file = g_file_new_build_filename (rig->folder, "game.2048", NULL);
  g_autoptr (GFile) nowhere = g_file_new_build_filename (rig->folder, "missing", "game.2048", NULL);
  g_autoptr (TfRecord) saved = NULL;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  export_to (rig, desk, file);
  tf_desk_expect (desk, "Game exported");
  saved = tf_format_load (file, NULL, NULL, NULL, NULL, NULL);
  tf_assert_same_record (saved, tf_game_get_record (rig->game));

  export_to (rig, desk, nowhere);
  tf_desk_expect (desk, "Could Not Export the Game: *missing/game.2048*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/import-export/last-of-many-files-wins", test_last_of_many_files_wins);
  tf_rig_add_test ("/import-export/later-game-stops-the-files", test_later_game_stops_the_files);
  tf_rig_add_test ("/import-export/bad-files-give-one-report", test_bad_files_give_one_report);
  tf_rig_add_test ("/import-export/copy-then-paste", test_copy_then_paste);
  tf_rig_add_test ("/import-export/export", test_export);

  return g_test_run ();
}
