#include "tf-process.h"

#include <sys/prctl.h>

static void
end_with_parent (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

/* The test's own environment cannot safely change, since it has threads. */
static GStrv environment;
static char *folder;

static GStrv
get_environment (void)
{
  if (environment == NULL)
    environment = g_get_environ ();

  return environment;
}

void
tf_process_setenv (const char *name, const char *value)
{
  environment = value != NULL ? g_environ_setenv (get_environment (), name, value, TRUE)
                              : g_environ_unsetenv (get_environment (), name);
}

const char *
tf_process_getenv (const char *name)
{
  return g_environ_getenv (get_environment (), name);
}

void
tf_process_start_afresh (void)
{
  g_free (folder);
  folder = g_build_filename (g_getenv ("TWOFOLD_SESSION"), "XXXXXX", NULL);
  g_assert_nonnull (g_mkdtemp (folder));

  g_clear_pointer (&environment, g_strfreev);
  tf_process_setenv ("XDG_CONFIG_HOME", folder);
  tf_process_setenv ("XDG_DATA_HOME", folder);
}

G_GNUC_PRINTF (2, 0)
static GSubprocess *
start (GSubprocessFlags flags, const char *format, va_list values)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags);
  g_autofree char *command = g_strdup_vprintf (format, values);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  GSubprocess *process = NULL;

  g_shell_parse_argv (command, NULL, &argv, &error);
  g_assert_no_error (error);

  g_subprocess_launcher_set_environ (launcher, get_environment ());
  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

GSubprocess *
tf_process_start (GSubprocessFlags flags, const char *command, ...)
{
  GSubprocess *process = NULL;
  va_list values;

  va_start (values, command);
  process = start (flags, command, values);
  va_end (values);
  return process;
}

char *
tf_process_read (const char *command, ...)
{
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  va_list values;

  va_start (values, command);
  process = start (G_SUBPROCESS_FLAGS_STDOUT_PIPE, command, values);
  va_end (values);

  g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_successful (process))
    g_error ("“%s” failed", command);

  return output;
}

GPid
tf_process_get_pid (GSubprocess *process)
{
  const char *identifier = g_subprocess_get_identifier (process);

  if (identifier == NULL)
    g_error ("A program has ended too soon");

  return (GPid) g_ascii_strtoll (identifier, NULL, 10);
}

double
tf_process_get_cpu (GPid pid)
{
  struct timespec spent = { 0 };
  clockid_t clock = 0;

  g_assert_cmpint (clock_getcpuclockid (pid, &clock), ==, 0);
  g_assert_no_errno (clock_gettime (clock, &spent));
  return (double) spent.tv_sec * 1e3 + (double) spent.tv_nsec / 1e6;
}

static gboolean
is_asleep (GPid pid)
{
  g_autofree char *tasks = g_strdup_printf ("/proc/%d/task", pid);
  g_autoptr (GDir) threads = g_dir_open (tasks, 0, NULL);

  for (const char *thread; (thread = g_dir_read_name (threads)) != NULL;) {
    g_autofree char *path = g_build_filename (tasks, thread, "status", NULL);
    g_autofree char *status = NULL;

    if (!g_file_get_contents (path, &status, NULL, NULL) || strstr (status, "(sleeping)") == NULL)
      return FALSE;
  }

  return TRUE;
}

gboolean
tf_process_is_idle (GPid pid)
{
  const double cpu = tf_process_get_cpu (pid);

  if (!is_asleep (pid))
    return FALSE;

  g_usleep (G_TIME_SPAN_SECOND / 4);
  return is_asleep (pid) && tf_process_get_cpu (pid) - cpu < 1;
}

double
tf_process_get_memory (GPid pid)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/smaps_rollup", pid);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_ascii_strtod (strstr (text, "Rss:") + strlen ("Rss:"), NULL) * 1024 / 1e6;
}
