/* The game on Wayland. Weston runs inside the X server, which is how real keys reach it. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

static void
test_play (void)
{
  g_autofree char *installed = g_find_program_in_path ("weston");
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), "weston", NULL);
  g_autoptr (GSubprocess) weston = NULL;
  g_autoptr (GSubprocess) game = NULL;

  if (installed == NULL) {
    g_test_skip ("Weston is not installed");
    return;
  }

  g_free (tf_player_write_file ("weston.ini", "[keyboard]\nrepeat-rate=0\n"));
  weston = tf_process_start (G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                             "weston --backend=x11-backend.so --use-pixman --socket=weston "
                             "--shell=kiosk-shell.so --width=800 --height=800");
  tf_wait_until (g_file_test (socket, G_FILE_TEST_EXISTS) && tf_screen_get_active () != None);

  tf_process_setenv ("DISPLAY", NULL);
  tf_process_setenv ("WAYLAND_DISPLAY", "weston");
  game = tf_process_start (G_SUBPROCESS_FLAGS_NONE, "twofold " GAME);
  tf_expect_game (GAME, "");

  /* Weston does not say when the window has the keyboard, but a hint that was asked for does. */
  tf_wait_until ((tf_input_press ("Ctrl+h"), tf_widget_exists ("2048: *% · *")));

  tf_input_press ("Left Up Right Down a w d s Ctrl+z");
  tf_expect_game (GAME, "LURDLUR");
  tf_input_press ("Ctrl+r");
  tf_expect_shown ("Move ? of 7*");

  tf_input_press ("Ctrl+q");
  g_assert_true (g_subprocess_wait_check (game, NULL, NULL));
  g_subprocess_send_signal (weston, SIGTERM);
  g_subprocess_wait (weston, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/wayland/play", test_play);

  return g_test_run ();
}
