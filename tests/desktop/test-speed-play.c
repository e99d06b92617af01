/* The clock, its splits, and strict games. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

/* A push left makes 16. Its clock stands at an hour. */
#define TIMED_GAME                                                                                 \
  "twofold-game 1\nrules classic\nseed 1\nboard 2 2 4 8/0 0 0 0\nturns\n"                          \
  "L 2@2,4 900\nL 2@2,4 3600000\nend\n"

/* A stopped clock shows tenths. */
#define STOPPED "?:??.?"

static char *
read_stopped_time (void)
{
  g_autoptr (TfWidget) time = tf_expect_widget (TF_ROLE_ANY, STOPPED);

  return tf_widget_get_name (time);
}

static void
test_only_when_asked_for (void)
{
  tf_player_launch (GAME);
  tf_input_press ("space Pause");
  tf_expect_absent ("Resume");
  tf_expect_absent ("Best Times");

  tf_input_press ("Ctrl+k");
  tf_expect_shown ("0:00");
  tf_player_relaunch ();
  tf_expect_shown ("0:00");

  tf_input_push ("L");
  tf_expect_gone ("0:00");
  tf_input_press ("Ctrl+k");
  tf_expect_gone ("Best Times");
}

static void
test_pause_hides_the_board (void)
{
  static const char *const ways_back[] = { "space", "Pause", "Escape", "Down", "b" };

  tf_player_set_setting ("show-clock", "true");
  tf_player_launch (GAME);
  tf_input_push ("LUR");

  for (guint i = 0; i < G_N_ELEMENTS (ways_back); i++) {
    tf_input_press (i % 2 == 0 ? "space" : "Pause");
    tf_expect_state (TF_ROLE_BUTTON, "Resume", TF_STATE_FOCUSED, TRUE);
    tf_expect_absent ("Board");

    tf_input_press (ways_back[i]);
    tf_expect_state (TF_ROLE_GRID, "*", TF_STATE_FOCUSED, TRUE);
    tf_expect_game (GAME, "LUR");
  }
}

static void
test_pause_outlasts_another_page (void)
{
  g_autofree char *time = NULL;

  tf_player_set_setting ("show-clock", "true");
  tf_player_launch (GAME);
  tf_input_press ("Left space");
  time = read_stopped_time ();

  tf_input_press ("Ctrl+t");
  tf_player_await_idle ();
  tf_input_press ("Escape");
  tf_expect_state (TF_ROLE_BUTTON, "Resume", TF_STATE_FOCUSED, TRUE);
  tf_expect_shown (time);
}

static void
test_stops_while_minimised (void)
{
  tf_player_set_setting ("show-clock", "true");
  tf_player_launch (GAME);
  tf_input_push ("L");
  tf_player_await_idle ();
  tf_expect_absent (STOPPED);

  XIconifyWindow (tf_screen_get_display (), tf_screen_get_active (), 0);
  XFlush (tf_screen_get_display ());
  tf_wait_until (tf_widget_exists (STOPPED));
}

static void
test_splits_and_best_times (void)
{
  tf_player_set_setting ("show-clock", "true");
  tf_player_launch (GAME);
  tf_input_push ("L");
  tf_player_await_idle ();
  tf_input_push (LOSING_MOVES);
  tf_expect_shown ("128 in " STOPPED);
  tf_expect_shown ("Best time");

  tf_player_start_game (GAME);
  tf_input_push ("L");
  tf_player_await_idle ();
  tf_input_push ("URDLURDLURD");
  tf_wait_until (tf_widget_exists ("* ahead") || tf_widget_exists ("* behind"));

  tf_input_press ("Shift+Tab space");
  tf_expect_state (TF_ROLE_LIST_ITEM, "Tile: 128. Best: " STOPPED ".", TF_STATE_FOCUSED, TRUE);
  tf_expect_shown ("Tile: 8. This Game: *. Best: *");
  tf_input_press ("Escape");
}

static void
test_imported_game (void)
{
  g_autofree char *path = tf_player_write_file ("timed.2048", TIMED_GAME);

  tf_player_set_setting ("show-clock", "true");
  tf_player_launch (path);
  tf_expect_shown ("1:00:??");
  tf_player_listen ();
  tf_input_push ("L");
  tf_expect_speech ("Merged * 16 in 1:00:??.?.*");
  tf_input_press ("0");
  tf_expect_speech ("Score *. Time 1:00:??, 0.0 moves a second.*");

  tf_input_press ("Ctrl+r");
  tf_expect_shown ("16 in 1:00:??.?");
  tf_input_press ("Home r");
  tf_expect_shown ("Recorded Pace · 0:00.0");
  tf_input_press ("plus");
  tf_expect_shown ("Unfinished");
}

static void
test_strict_game (void)
{
  g_autofree char *board = NULL;

  tf_player_set_setting ("always-hint", "true");
  tf_player_set_setting ("warn-of-mistakes", "true");
  tf_player_launch (GAME);
  tf_player_click ("Rules and Size");
  tf_expect_shown ("Start Game*");
  tf_input_press ("Tab Tab Tab space Tab Tab space");
  tf_expect_state (TF_ROLE_BUTTON, "Hint", TF_STATE_SENSITIVE, FALSE);
  tf_input_push ("LURDLURD");
  tf_player_relaunch ();
  board = tf_read_board ();

  tf_input_press ("Ctrl+z Ctrl+h question Ctrl+Shift+h p");
  tf_player_await_idle ();
  tf_expect_board (board);
  tf_expect_shown ("Goal: 2048 · *");
  tf_expect_absent ("*With help");

  tf_input_press ("Ctrl+r");
  tf_expect_shown ("A strict game is graded once it is over.");
  tf_expect_shown ("Splits");
  tf_expect_absent ("Play from Here");
  tf_input_press ("n Ctrl+j Ctrl+m Ctrl+Return End Home r");
  tf_expect_shown ("Unfinished");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/speed-play/only-when-asked-for", test_only_when_asked_for);
  tf_player_add_test ("/speed-play/pause-hides-the-board", test_pause_hides_the_board);
  tf_player_add_test ("/speed-play/pause-outlasts-another-page", test_pause_outlasts_another_page);
  tf_player_add_test ("/speed-play/stops-while-minimised", test_stops_while_minimised);
  tf_player_add_test ("/speed-play/splits-and-best-times", test_splits_and_best_times);
  tf_player_add_test ("/speed-play/imported-game", test_imported_game);
  tf_player_add_test ("/speed-play/strict-game", test_strict_game);

  return g_test_run ();
}
