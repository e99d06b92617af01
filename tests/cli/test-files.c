/* How the commands find the files that they read and save. */

#include "tf-fixtures.h"
#include "tf-run.h"

#include <glib/gstdio.h>
#include <sys/socket.h>
#include <unistd.h>

#define GAME "play --seed 3 --moves LURD"
#define GAMES "autoplay --games 20 --seed 1 --size 2x3 --level quick"

static char *
get_path (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}

static void
assert_file_begins (const char *name, const char *prefix)
{
  g_autofree char *path = get_path (name);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_str_has_prefix (text, prefix));
}

static void
make_link (const char *name, const char *target)
{
  g_autofree char *path = get_path (name);

  g_assert_no_errno (symlink (target, path));
}

/* Runs with one end of a socket or pipe, which it takes, in place of a standard descriptor. */
static void
assert_succeeds_with (const char *arguments, int descriptor, const char *redirection)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *script = g_strdup_printf ("exec \"$TWOFOLD_CLI\" %s %s", arguments, redirection);
  g_autofree char *folder = get_path (".");
  g_autoptr (GSubprocess) process = NULL;

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_take_fd (launcher, descriptor, 9);
  process = g_subprocess_launcher_spawn (launcher, NULL, "/bin/sh", "-c", script, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
test_empty_names (void)
{
  tf_run_assert_refused ("play ''", "“” is not the name of a file");
  tf_run_assert_refused ("review ''", "“” is not the name of a file");
  tf_run_assert_refused ("play --save ''", "“” is not the name of a file");
  tf_run_assert_refused ("autoplay --size 2x2 --save ''", "“” is not the name of a file");
  tf_run_assert_refused ("play --save new/", "“new/” is not the name of a file");
}

static void
test_unusual_names (void)
{
  tf_run_assert_same (GAME " --save best-12:30.2048", "play best-12:30.2048");
  tf_run_assert_same (GAME, "play \"file://$PWD/best-12%3A30.2048\"");
  tf_run_assert_refused ("play nothing:/game", "game: ");
  tf_run_assert_same (GAME " --save=-x", "play -- -x");
  tf_run_assert_refused ("play 'two\nlines'", "two lines: No such file");
}

static void
test_socket_as_input (void)
{
  static const char *const commands[] = { "play - --save out", "play /dev/stdin --save out" };
  static const char board[] = "even: 2 2/0 4";

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    int ends[2];

    g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends));
    g_assert_cmpint (write (ends[0], board, strlen (board)), ==, (gssize) strlen (board));
    close (ends[0]);
    assert_succeeds_with (commands[i], ends[1], "<&9");
    assert_file_begins ("out", "twofold-game 1\nrules even\n");
  }
}

static void
test_read_only_file_stays (void)
{
  g_autofree char *path = get_path ("kept");

  tf_run_write_file ("kept", "precious");
  g_assert_no_errno (g_chmod (path, 0444));
  tf_run_assert_refused (GAME " --save kept", "/kept: Permission denied");
  assert_file_begins ("kept", "precious");
}

static void
test_dangling_link_stays (void)
{
  make_link ("link", "next");
  make_link ("next", "target");
  tf_run_assert_same (GAME " --save link", "play target");

  make_link ("loop", "loop");
  tf_run_assert_refused (GAME " --save loop", "/loop: Too many levels");
}

static void
test_log_is_appended_to (void)
{
  tf_run_write_file ("log", "earlier\n");
  g_free (tf_run_output (GAME " --save /dev/stdout >> log"));
  assert_file_begins ("log", "earlier\ntwofold-game 1\n");
}

static void
test_dash_is_the_output (void)
{
  tf_run_assert_same (GAME, GAME " --save - | \"$TWOFOLD_CLI\" play -");

  g_free (tf_run_output (GAMES " --save best"));
  tf_run_assert_same ("play best", GAMES " --save - | \"$TWOFOLD_CLI\" play -");
}

static void
test_longest_name (void)
{
  g_autofree char *name = g_strnfill (255, 'n');
  g_autofree char *save = g_strconcat (GAME " --save ", name, NULL);

  g_free (tf_run_output (save));
  assert_file_begins (name, "twofold-game 1\n");
}

/* A refusal prints no rows, so no game was played. */
static void
test_autoplay_checks_first (void)
{
  tf_run_assert_refused (GAMES " --save nowhere/best", "/nowhere/best: No such file");
  tf_run_assert_refused (GAMES " --save .", "Is a directory");
  tf_run_assert_refused (GAMES " --save /dev/stdin < /dev/null", "Bad file descriptor");
}

static void
test_autoplay_saves_without_output (void)
{
  int ends[2];

  g_free (tf_run_output (GAMES " --save best"));

  g_assert_no_errno (pipe (ends));
  close (ends[0]);
  assert_succeeds_with (GAMES " --save unread", ends[1], ">&9 2>&9");
  tf_run_assert_same ("play best", "play unread");

  tf_run_assert_refused (GAMES " --save full > /dev/full", "Could not write the output: No space");
  tf_run_assert_same ("play best", "play full");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/files/empty-names", test_empty_names);
  g_test_add_func ("/files/unusual-names", test_unusual_names);
  g_test_add_func ("/files/socket-as-input", test_socket_as_input);
  g_test_add_func ("/files/read-only-file-stays", test_read_only_file_stays);
  g_test_add_func ("/files/dangling-link-stays", test_dangling_link_stays);
  g_test_add_func ("/files/log-is-appended-to", test_log_is_appended_to);
  g_test_add_func ("/files/dash-is-the-output", test_dash_is_the_output);
  g_test_add_func ("/files/longest-name", test_longest_name);
  g_test_add_func ("/files/autoplay-checks-first", test_autoplay_checks_first);
  g_test_add_func ("/files/autoplay-saves-without-output", test_autoplay_saves_without_output);

  return g_test_run ();
}
