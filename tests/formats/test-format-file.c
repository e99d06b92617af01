#include "tf-format-fixtures.h"

#include <glib/gstdio.h>
#include <unistd.h>

static GFile *
scratch_file (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static TfRecord *
make_game (guint moves)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 8, 8 }, 3);

  tf_fixture_play_until (record, moves, &(TfChance){ 4 });
  return record;
}

static void
assert_holds (GFile *file, const TfRecord *expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) loaded = NULL;

  tf_format_load_async (file, NULL, tf_fixture_keep_result, &result);
  loaded = tf_format_load_finish (tf_fixture_await (&result), &error);
  g_assert_no_error (error);
  tf_assert_same_record (loaded, expected);
}

static void
test_long_game_is_saved_as_it_was (void)
{
  g_autoptr (GFile) file = scratch_file ("long.2048");
  g_autoptr (TfRecord) record = make_game (50000);
  g_autoptr (GAsyncResult) result = NULL;

  tf_format_save_async (record, file, NULL, tf_fixture_keep_result, &result);
  tf_record_seek (record, 0);
  g_assert_true (tf_format_save_finish (tf_fixture_await (&result), NULL));

  tf_record_seek (record, 50000);
  assert_holds (file, record);
}

static void
test_failed_save_changes_nothing (void)
{
  g_autoptr (GFile) old = scratch_file ("old.2048");
  g_autoptr (GFile) fresh = scratch_file ("fresh.2048");
  g_autoptr (TfRecord) small = make_game (5);
  g_autoptr (TfRecord) large = make_game (5000);
  g_autoptr (GDir) folder = NULL;

  g_assert_true (tf_format_save (small, old, NULL, NULL));

  tf_fixture_limit_file_size (4096);
  g_assert_false (tf_format_save (large, old, NULL, NULL));
  g_assert_false (tf_format_save (large, fresh, NULL, NULL));
  tf_fixture_limit_file_size (G_MAXUINT64);

  assert_holds (old, small);
  folder = g_dir_open (g_get_user_data_dir (), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "old.2048");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_link_and_mode_are_kept (void)
{
  g_autoptr (GFile) target = scratch_file ("target.2048");
  g_autoptr (GFile) link = scratch_file ("link.2048");
  g_autoptr (TfRecord) record = make_game (5);
  GStatBuf status;

  tf_fixture_write_file (g_file_peek_path (target), "old");
  g_assert_no_errno (g_chmod (g_file_peek_path (target), 0600));
  g_assert_true (g_file_make_symbolic_link (link, "target.2048", NULL, NULL));

  g_assert_true (tf_format_save (record, link, NULL, NULL));
  assert_holds (target, record);
  g_assert_no_errno (g_stat (g_file_peek_path (target), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
}

static void
test_pipe (void)
{
  g_autoptr (GFile) file = scratch_file ("pipe");
  g_autoptr (TfRecord) record = make_game (20000);
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_no_errno (mkfifo (g_file_peek_path (file), 0600));
  tf_format_save_async (record, file, NULL, tf_fixture_keep_result, &result);
  assert_holds (file, record);
  g_assert_true (tf_format_save_finish (tf_fixture_await (&result), NULL));
}

static void
test_stream (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data ("2 3/0 0", -1, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  tf_format_read_async (stream, "Clipboard", NULL, tf_fixture_keep_result, &result);
  g_assert_null (tf_format_load_finish (tf_fixture_await (&result), &error));
  tf_assert_bad_value (error, "Clipboard, line 1: “3”");
}

static void
assert_load_fails (GFile *file, GQuark domain, int code, const char *name)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tf_format_load (file, NULL, &error));
  g_assert_error (error, domain, code);
  g_assert_nonnull (strstr (error->message, name));
}

static void
test_unreadable_files_are_named (void)
{
  g_autoptr (GFile) missing = scratch_file ("missing.2048");
  g_autoptr (GFile) huge = scratch_file ("huge.2048");
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");

  tf_fixture_write_file (g_file_peek_path (huge), "");
  g_assert_no_errno (truncate (g_file_peek_path (huge), TF_FORMAT_MAX_BYTES + 1));

  assert_load_fails (missing, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "missing.2048");
  assert_load_fails (huge, TF_FORMAT_ERROR, TF_FORMAT_ERROR_TOO_LARGE, "huge.2048");
  assert_load_fails (endless, TF_FORMAT_ERROR, TF_FORMAT_ERROR_TOO_LARGE, "zero");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/file/long-game-is-saved-as-it-was", test_long_game_is_saved_as_it_was);
  g_test_add_func ("/file/failed-save-changes-nothing", test_failed_save_changes_nothing);
  g_test_add_func ("/file/link-and-mode-are-kept", test_link_and_mode_are_kept);
  g_test_add_func ("/file/pipe", test_pipe);
  g_test_add_func ("/file/stream", test_stream);
  g_test_add_func ("/file/unreadable-files-are-named", test_unreadable_files_are_named);
  return g_test_run ();
}
