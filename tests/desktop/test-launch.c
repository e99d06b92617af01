/* How the game starts, and what it remembers from one start to the next. */

#include "tf-config.h"
#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

#include <gio/gdesktopappinfo.h>

/* Installs a built file for the session, pointing at the built game instead of the installed one.
 */
static void
install (const char *name, const char *folder)
{
  g_autofree char *source = g_test_build_filename (G_TEST_BUILT, "..", "data", name, NULL);
  g_autofree char *target = g_build_filename (folder, name, NULL);
  g_autofree char *program = g_find_program_in_path ("twofold");
  g_autofree char *text = NULL;
  g_autoptr (GString) changed = NULL;

  g_assert_true (g_file_get_contents (source, &text, NULL, NULL));
  changed = g_string_new (text);
  g_assert_cmpuint (g_string_replace (changed, BINDIR "/twofold", program, 0), ==, 1);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (target, changed->str, -1, NULL));
}

static GAppInfo *
search_menu (const char *term)
{
  GStrv *groups = g_desktop_app_info_search (term);
  gboolean found = FALSE;

  for (GStrv *group = groups; *group != NULL; group++) {
    found |= g_strv_contains ((const char *const *) *group, TF_APP_ID ".desktop");
    g_strfreev (*group);
  }
  g_free (groups);

  g_assert_true (found);
  return G_APP_INFO (g_desktop_app_info_new (TF_APP_ID ".desktop"));
}

/* The bus knows of no service for it, as just after an installation. */
static void
test_desktop_entry (void)
{
  g_autofree char *menu = g_build_filename (g_get_user_data_dir (), "applications", NULL);
  g_autofree char *process = NULL;
  g_autoptr (GAppInfo) entry = NULL;

  install (TF_APP_ID ".desktop", menu);
  entry = search_menu ("2048");

  g_assert_true (g_app_info_launch (entry, NULL, NULL, NULL));
  tf_wait_until (tf_screen_get_active () != None);
  process = g_strdup_printf ("/proc/%d/exe", tf_screen_get_owner (tf_screen_get_active ()));

  tf_player_start_game (NEARLY_WON);
  tf_input_push ("L");
  tf_expect_shown ("You win!");
  tf_input_push (LOSING_MOVES);
  tf_expect_shown ("Game Over");
  tf_expect_game (NEARLY_WON, "L" LOSING_MOVES);

  g_assert_true (g_app_info_launch (entry, NULL, NULL, NULL));
  tf_process_run ("twofold");
  tf_expect_game (NEARLY_WON, "L" LOSING_MOVES);
  g_assert_cmpuint (tf_screen_count_windows (), ==, 1);

  tf_input_press ("Ctrl+q");
  tf_wait_until (!g_file_test (process, G_FILE_TEST_EXISTS));
}

static void
check_refusal (const char *options, const char *cause)
{
  g_autoptr (GSubprocess) game = tf_process_start (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, "twofold %s", options);
  g_autofree char *output = NULL;
  g_autofree char *complaint = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (game, NULL, NULL, &output, &complaint, NULL));
  g_assert_true (g_subprocess_get_if_exited (game));
  g_assert_cmpint (g_subprocess_get_exit_status (game), !=, 0);
  g_assert_cmpstr (output, ==, "");
  g_assert_nonnull (strstr (complaint, cause));
  g_assert_cmpstr (strchr (complaint, '\n'), ==, "\n");
}

static void
check_refusals (void)
{
  check_refusal ("--colour", "--colour");
  check_refusal ("--seed", "--seed");
  check_refusal ("--seed -1", "-1");
  check_refusal ("--rules chess", "chess");
  check_refusal ("--size 10x4", "10x4");
  check_refusal ("--board '2 3/0 0'", "3");
  check_refusal ("--board '0 0/0 0'", "empty");
  check_refusal ("--seed 1 game.2048", "not both");
}

static void
test_options_without_display (void)
{
  g_autofree char *version = NULL;
  g_autofree char *help = NULL;

  tf_process_setenv ("DISPLAY", NULL);
  version = tf_process_read ("twofold --version");
  help = tf_process_read ("twofold --help");

  g_assert_cmpstr (version, ==, "twofold " TF_VERSION "\n");
  g_assert_true (g_pattern_match_simple ("*--rules*--size*--seed*--board*", help));
  check_refusals ();
}

static void
test_bad_options_while_running (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LU");

  check_refusals ();
  tf_expect_game (GAME, "LU");
}

static gboolean
has_size (int width, int height)
{
  const TfArea area = tf_screen_locate (tf_screen_get_active ());

  return area.width == width && area.height == height;
}

static void
test_window_size (void)
{
  const TfArea screen = tf_screen_get_area ();

  tf_player_launch (GAME);
  tf_screen_resize (tf_screen_get_active (), 800, 500);
  tf_wait_until (has_size (800, 500));
  tf_player_await_idle ();

  tf_input_press ("F11");
  tf_wait_until (has_size (screen.width, screen.height));
  tf_input_push ("L");
  tf_expect_game (GAME, "L");
  tf_input_press ("F11");
  tf_wait_until (has_size (800, 500));
  tf_player_await_idle ();

  tf_screen_close (tf_screen_get_active ());
  tf_player_await_exit ();
  tf_player_launch ("");
  tf_wait_until (has_size (800, 500));
}

static void
test_rules_and_size (void)
{
  tf_player_launch ("");

  tf_player_click ("Rules and Size");
  tf_expect_shown ("Start Game*");

  /* The second rule set, a row more and a column less. */
  tf_input_press ("Down Tab Up Tab Down Tab Return");
  tf_expect_shown ("Even Odds 5×3");

  tf_player_start_game (GAME);
  tf_expect_shown ("Classic 4×4");
  tf_player_relaunch ();
  tf_input_press ("Ctrl+n");
  tf_expect_shown ("Even Odds 5×3");
}

static void
test_schema_off_the_search_path (void)
{
  tf_process_setenv ("GSETTINGS_SCHEMA_DIR", NULL);
  tf_player_launch (GAME);
  tf_expect_game (GAME, "");
}

/* The first has the name but will never answer, like one that has left its main loop. */
static void
test_launch_while_quitting (void)
{
  g_autoptr (GSubprocess) second = NULL;

  tf_player_launch (GAME);
  tf_input_push ("LU");
  tf_player_await_idle ();
  g_assert_no_errno (kill (tf_player_get_pid (), SIGSTOP));

  second = tf_process_start (G_SUBPROCESS_FLAGS_NONE, "twofold");
  tf_wait_until (tf_process_is_idle (tf_process_get_pid (second)));
  tf_player_signal (SIGKILL);

  tf_wait_until (tf_screen_get_owner (tf_screen_get_active ()) == tf_process_get_pid (second));
  tf_expect_game (GAME, "LU");
  tf_input_press ("Ctrl+q");
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/launch/options/without-display", test_options_without_display);
  tf_player_add_test ("/launch/options/bad-while-running", test_bad_options_while_running);
  tf_player_add_test ("/launch/remembers/window-size", test_window_size);
  tf_player_add_test ("/launch/remembers/rules-and-size", test_rules_and_size);
  tf_player_add_test ("/launch/schema-off-the-search-path", test_schema_off_the_search_path);
  tf_player_add_test ("/launch/while-quitting", test_launch_while_quitting);
  tf_player_add_test ("/launch/desktop-entry", test_desktop_entry);

  return g_test_run ();
}
