/* Meets the game that is installed under $TWOFOLD_PREFIX as the desktop would. */

#include "tf-config.h"
#include "tf-expect.h"
#include "tf-player.h"
#include "tf-wait.h"

#include <gio/gdesktopappinfo.h>

#define GAME "--seed 7"
#define MOVES "LURDLURD"

static void
wait_for_window (void)
{
  tf_wait_until (tf_screen_get_active () != None);
  tf_screen_catch_up ();
}

static void
quit (void)
{
  const GPid game = tf_screen_get_owner (tf_screen_get_active ());
  g_autofree char *program = g_strdup_printf ("/proc/%d/exe", game);

  tf_input_press ("Ctrl+q");
  tf_wait_until (!g_file_test (program, G_FILE_TEST_EXISTS) && tf_screen_get_active () == None);
}

static void
assert_has_mapped (const char *installed_file)
{
  tf_process_run ("grep --fixed-strings '%s/%s' /proc/%d/maps", g_getenv ("TWOFOLD_PREFIX"),
                  installed_file, tf_screen_get_owner (tf_screen_get_active ()));
}

static void
test_starts_and_hints (void)
{
  g_autoptr (GDesktopAppInfo) entry = g_desktop_app_info_new (TF_APP_ID ".desktop");

  g_assert_nonnull (entry);
  g_assert_true (g_app_info_launch (G_APP_INFO (entry), NULL, NULL, NULL));
  wait_for_window ();
  assert_has_mapped ("bin/twofold");
  tf_expect_figure ("Score", 0);

  tf_input_press ("Ctrl+h");
  tf_expect_shown ("2048: *% · *");
  assert_has_mapped ("share/twofold/weights/");
  quit ();
}

static void
test_opens_a_file (void)
{
  g_autoptr (GSubprocess) opener = NULL;

  tf_process_run ("twofold-cli play " GAME " --moves " MOVES " --save 'my game.2048'");
  /* The game inherits the opener's output, so reading that would wait until it quits. */
  opener = tf_process_start (G_SUBPROCESS_FLAGS_NONE, "gio open 'my game.2048'");
  g_assert_true (g_subprocess_wait_check (opener, NULL, NULL));
  wait_for_window ();
  tf_expect_game (GAME, MOVES);
  quit ();
}

static void
test_other_data_folder (void)
{
  G_GNUC_UNUSED g_autoptr (GSubprocess) game = tf_process_start (
      G_SUBPROCESS_FLAGS_NONE, "env XDG_DATA_HOME='%s/elsewhere' twofold", g_get_home_dir ());

  wait_for_window ();
  tf_expect_figure ("Score", 0);
  quit ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/installed/starts-and-hints", test_starts_and_hints);
  g_test_add_func ("/installed/opens-a-file", test_opens_a_file);
  g_test_add_func ("/installed/other-data-folder", test_other_data_folder);

  return g_test_run ();
}
