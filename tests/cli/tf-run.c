#include "tf-run.h"

#include "tf-fixtures.h"

static const char *
get_folder (void)
{
  const char *folder = g_get_user_cache_dir ();

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return folder;
}

GSubprocess *
tf_run_start (const char *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *script = g_strconcat ("exec \"$TWOFOLD_CLI\" ", arguments, NULL);
  g_autoptr (GError) error = NULL;
  GSubprocess *process = NULL;

  g_test_message ("twofold-cli %s", arguments);
  g_subprocess_launcher_set_cwd (launcher, get_folder ());
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", get_folder (), TRUE);
  process = g_subprocess_launcher_spawn (launcher, &error, "/bin/sh", "-c", script, NULL);
  g_assert_no_error (error);
  return process;
}

TfRun
tf_run (const char *arguments, const char *input)
{
  g_autoptr (GSubprocess) process = tf_run_start (arguments);
  g_autoptr (GError) error = NULL;
  TfRun run = { 0 };

  g_subprocess_communicate_utf8 (process, input, NULL, &run.out, &run.err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("twofold-cli crashed: %s", run.err);

  run.status = g_subprocess_get_exit_status (process);
  return run;
}

void
tf_run_clear (TfRun *run)
{
  g_free (run->out);
  g_free (run->err);
}

char *
tf_run_output (const char *arguments)
{
  g_auto (TfRun) run = tf_run (arguments, NULL);

  if (run.status != EXIT_SUCCESS)
    g_error ("twofold-cli failed: %s", run.err);

  return g_steal_pointer (&run.out);
}

void
tf_run_assert_same (const char *arguments, const char *other_arguments)
{
  g_autofree char *output = tf_run_output (arguments);
  g_autofree char *other = tf_run_output (other_arguments);

  g_assert_cmpstr (output, ==, other);
}

void
tf_run_assert_refused (const char *arguments, const char *cause)
{
  g_auto (TfRun) run = tf_run (arguments, NULL);

  tf_assert_contains (run.err, cause);
  g_assert_true (g_str_has_prefix (run.err, "twofold-cli: "));
  g_assert_cmpstr (strchr (run.err, '\n'), ==, "\n");
  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, EXIT_FAILURE);
}

GPtrArray *
tf_run_table (const char *arguments, const char *header)
{
  g_autofree char *output = tf_run_output (arguments);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_auto (GStrv) lines = g_strsplit (output, "\n", -1);
  g_auto (GStrv) columns = g_strsplit (header, "\t", -1);

  g_assert_true (g_str_has_suffix (output, "\n"));
  g_assert_cmpstr (lines[0], ==, header);

  for (guint i = 1; lines[i + 1] != NULL; i++) {
    GStrv fields = g_strsplit (lines[i], "\t", -1);

    g_assert_cmpuint (g_strv_length (fields), ==, g_strv_length (columns));
    g_ptr_array_add (rows, fields);
  }

  return rows;
}

void
tf_run_write_file (const char *name, const char *contents)
{
  g_autofree char *path = g_build_filename (get_folder (), name, NULL);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}
