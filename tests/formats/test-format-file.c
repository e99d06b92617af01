#include "tf-format-fixtures.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
assert_holds (GFile *file, const TfRecord *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TfRecord) loaded = tf_format_load (file, NULL, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  tf_assert_same_record (loaded, expected);
}

static void
test_long_game_is_saved_as_it_was (void)
{
  g_autoptr (GFile) file = tf_fixture_scratch_file ("long.2048");
  g_autoptr (TfRecord) record = tf_fixture_long_game (50000);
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
  g_autoptr (GFile) old = tf_fixture_scratch_file ("old.2048");
  g_autoptr (GFile) fresh = tf_fixture_scratch_file ("fresh.2048");
  g_autoptr (TfRecord) small = tf_fixture_long_game (5);
  g_autoptr (TfRecord) large = tf_fixture_long_game (5000);
  g_autoptr (GDir) folder = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (tf_format_save (small, old, NULL, NULL));

  tf_fixture_limit_file_size (4096);
  g_assert_false (tf_format_save (large, old, NULL, &error));
  g_assert_false (tf_format_save (large, fresh, NULL, NULL));
  tf_fixture_limit_file_size (G_MAXUINT64);

  g_assert_true (tf_format_check_save (fresh, NULL));

  tf_assert_contains (error->message, "/old.2048: ");
  assert_holds (old, small);
  folder = g_dir_open (g_get_user_data_dir (), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "old.2048");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_link_and_mode_are_kept (void)
{
  g_autoptr (GFile) target = tf_fixture_scratch_file ("target.2048");
  g_autoptr (GFile) link = tf_fixture_scratch_file ("link.2048");
  g_autoptr (TfRecord) record = tf_fixture_long_game (5);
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
  g_autoptr (GFile) file = tf_fixture_scratch_file ("pipe");
  g_autoptr (TfRecord) record = tf_fixture_long_game (20000);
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
  g_autoptr (GError) error = NULL;

  g_assert_null (tf_format_read (stream, "Clipboard", NULL, NULL, NULL, NULL, &error));
  tf_assert_bad_value (error, "Clipboard, line 1: “3”");
}

static void
assert_load_fails (GFile *file, GQuark domain, int code, const char *name)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tf_format_load (file, NULL, NULL, NULL, NULL, &error));
  g_assert_error (error, domain, code);
  g_assert_nonnull (strstr (error->message, name));
}

static void
test_unreadable_files_are_named (void)
{
  g_autoptr (GFile) missing = tf_fixture_scratch_file ("missing.2048");
  g_autoptr (GFile) huge = tf_fixture_scratch_file ("huge.2048");
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");

  tf_fixture_write_file (g_file_peek_path (huge), "");
  g_assert_no_errno (truncate (g_file_peek_path (huge), TF_FORMAT_MAX_BYTES + 1));

  assert_load_fails (missing, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "missing.2048");
  assert_load_fails (huge, TF_FORMAT_ERROR, TF_FORMAT_ERROR_TOO_LARGE, "huge.2048");
  assert_load_fails (endless, TF_FORMAT_ERROR, TF_FORMAT_ERROR_ENCODING, "zero");
}

static void
test_cancelled_save_changes_nothing (void)
{
  g_autoptr (GFile) file = tf_fixture_scratch_file ("old.2048");
  g_autoptr (TfRecord) old = tf_fixture_long_game (5);
  g_autoptr (TfRecord) record = tf_fixture_long_game (6);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (tf_format_save (old, file, NULL, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_false (tf_format_save (record, file, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_holds (file, old);
}

static void
test_only_our_format_has_a_seed (void)
{
  static const char *const names[] = { "version-1.2048", "board.txt", "gnome-saved", "replay.vrs" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GFile) file = g_file_new_for_path (tf_fixture_sample_path (names[i]));
    gboolean has_seed = i > 0;
    g_autoptr (TfRecord) record = tf_format_load (file, &has_seed, NULL, NULL, NULL, NULL);

    g_assert_cmpint (has_seed, ==, i == 0);
    g_assert_cmpuint (tf_record_get_seed (record), ==, has_seed ? 2048 : 0);
  }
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
  g_test_add_func ("/file/cancelled-save-changes-nothing", test_cancelled_save_changes_nothing);
  g_test_add_func ("/file/only-our-format-has-a-seed", test_only_our_format_has_a_seed);
  return g_test_run ();
}
