/* Reading a block at a time: progress, cancelling and limits. */

#include "tf-format-fixtures.h"

#define BLOCK_SIZE 65536

typedef struct {
  goffset done;
  goffset total;
  /* Cancelled, if there is one, at the second block. */
  GCancellable *cancellable;
} Watcher;

static void
watch (goffset done, goffset total, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_cmpint (done, >=, watcher->done);
  g_assert_cmpint (done, <=, watcher->done + BLOCK_SIZE);
  watcher->done = done;
  watcher->total = total;

  if (done > BLOCK_SIZE)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_progress_and_cancelling (void)
{
  g_autoptr (GFile) file = tf_fixture_scratch_file ("long.2048");
  g_autoptr (TfRecord) record = tf_fixture_long_game (30000);
  g_autoptr (GBytes) text = tf_fixture_print (record);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watcher whole = { 0 };
  Watcher cut = { .cancellable = cancellable };

  g_assert_true (tf_format_save (record, file, NULL, NULL));
  tf_record_free (tf_format_load (file, NULL, NULL, watch, &whole, NULL));
  g_assert_cmpint (whole.done, ==, (goffset) g_bytes_get_size (text));
  g_assert_cmpint (whole.total, ==, whole.done);

  g_assert_null (tf_format_load (file, NULL, cancellable, watch, &cut, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (cut.done / BLOCK_SIZE, ==, 1);
}

/* Returns how much was read of what a shell script printed before it was refused. */
static goffset
refuse_output (const char *script, const char *message)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/bin/sh", "-c", script, NULL);
  GInputStream *stream = g_subprocess_get_stdout_pipe (process);
  g_autoptr (GError) error = NULL;
  Watcher watcher = { 0 };

  g_assert_null (tf_format_read (stream, "pipe", NULL, NULL, watch, &watcher, &error));
  tf_assert_contains (error->message, message);
  g_assert_cmpint (watcher.total, ==, 0);

  g_assert_true (g_input_stream_close (stream, NULL, NULL));
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  return watcher.done;
}

static void
test_endless_line_is_refused_at_once (void)
{
  static const char *const cases[][2] = {
    { "yes 2 | tr '\\n' ' '", "pipe: This is not a Twofold game" },
    { "echo twofold-game 1; yes x | tr -d '\\n'", "pipe, line 2: The line is too long" },
    { "printf 4x4-1_; yes 0 | tr -d '\\n'", "pipe, turn 0: The rules do not let" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (refuse_output (cases[i][0], cases[i][1]), ==, BLOCK_SIZE);
}

static void
test_pipe_stops_at_the_limit (void)
{
  const goffset done = refuse_output ("echo twofold-game 1; yes \"$(printf '```%9000s')\"",
                                      "pipe: A game file may not be larger than 256");

  g_assert_cmpint (done, >, TF_FORMAT_MAX_BYTES - BLOCK_SIZE);
}

static void
test_line_ends_at_any_place_in_a_block (void)
{
  for (guint shift = 0; shift < 4; shift++) {
    g_autoptr (GString) text = g_string_new (NULL);

    g_string_printf (text, "twofold-game 1%*s\r\n", (int) shift, "");
    for (guint i = 0; i < BLOCK_SIZE; i++)
      g_string_append (text, "\r\n");
    g_string_append (text, "colour red\r\n");

    tf_assert_refused (text->str, "game, line 65538: “colour” does not belong");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/reading/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func ("/reading/endless-line-is-refused-at-once",
                   test_endless_line_is_refused_at_once);
  g_test_add_func ("/reading/pipe-stops-at-the-limit", test_pipe_stops_at_the_limit);
  g_test_add_func ("/reading/line-ends-at-any-place-in-a-block",
                   test_line_ends_at_any_place_in_a_block);
  return g_test_run ();
}
