/* A game from its start to a win and to its end. */

#include "tf-camera.h"
#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

static void
expect_undo_and_redo (gboolean undo, gboolean redo)
{
  tf_expect_state (TF_ROLE_BUTTON, "Undo", TF_STATE_SENSITIVE, undo);
  tf_expect_state (TF_ROLE_BUTTON, "Redo", TF_STATE_SENSITIVE, redo);
}

static void
test_same_game_as_command_line (void)
{
  static const char *const games[] = {
    "--seed 18446744073709551615",
    "--seed 2 --rules even --size 3x5",
    "--seed 3 --rules edge --size 9x9",
    "--seed 4 --size 2x2",
  };

  tf_player_launch ("");

  for (guint i = 0; i < G_N_ELEMENTS (games); i++) {
    tf_player_start_game (games[i]);
    tf_input_push ("LLURDDRU");
    tf_expect_game (games[i], "LLURDDRU");
  }
}

static void
test_cell_names (void)
{
  static const char *const names[] = {
    "2, row 1, column 1",     "16, row 1, column 2",    "Empty, row 1, column 3",
    "Empty, row 2, column 1", "Empty, row 2, column 2", "1099511627776, row 2, column 3",
  };
  g_autoptr (TfWidget) board = NULL;
  g_autoptr (GPtrArray) cells = NULL;

  tf_player_launch ("--board '2 16 0/0 0 1099511627776'");
  board = tf_expect_widget (TF_ROLE_GRID, "Board");
  cells = tf_widget_get_children (board);

  g_assert_cmpuint (cells->len, ==, G_N_ELEMENTS (names));
  for (guint i = 0; i < cells->len; i++) {
    g_autofree char *name = tf_widget_get_name (cells->pdata[i]);

    g_assert_cmpstr (name, ==, names[i]);
    g_assert_cmpint (tf_widget_get_role (cells->pdata[i]), ==, TF_ROLE_CELL);
  }
}

static void
test_blocked_push_and_merge (void)
{
  tf_player_launch ("--board '4 64 32 32/0 0 0 0'");

  tf_input_push ("U");
  tf_expect_board ("4 64 32 32/0 0 0 0");
  expect_undo_and_redo (FALSE, FALSE);

  tf_input_push ("R");
  tf_expect_shown ("+64");
  tf_expect_figure ("Score", 64);
  tf_expect_figure ("Top Tile", 64);
  tf_expect_figure ("Moves", 1);
}

static void
test_undo_and_redo (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LUR");

  tf_input_press ("Ctrl+z Ctrl+z Ctrl+z Ctrl+z");
  tf_expect_game (GAME, "");
  expect_undo_and_redo (FALSE, TRUE);

  tf_input_press ("Ctrl+y");
  tf_player_click ("Redo");
  tf_expect_game (GAME, "LU");
  expect_undo_and_redo (TRUE, TRUE);

  tf_player_click ("New Game");
  tf_expect_figure ("Moves", 0);
  expect_undo_and_redo (FALSE, FALSE);
}

/* The middle of the board, which leaves out its focus ring. */
static TfCamera *
watch_board (void)
{
  const TfArea board = tf_player_locate (TF_ROLE_GRID, "Board");

  tf_player_await_idle ();
  return tf_camera_new (
      (TfArea){ board.x + 20, board.y + 20, board.width - 40, board.height - 40 });
}

static void
test_undo_in_mid_slide (void)
{
  g_autoptr (TfCamera) camera = NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  tf_player_launch (NEARLY_WON);
  camera = watch_board ();
  before = tf_camera_get_picture (camera);

  tf_input_push ("D");
  g_assert_cmpint (tf_camera_wait_for_change (camera, TF_PATIENCE), !=, 0);
  tf_input_press ("Ctrl+z");
  tf_player_await_idle ();
  tf_camera_wait_for_rest (camera, G_TIME_SPAN_MILLISECOND);

  after = tf_camera_get_picture (camera);
  g_assert_true (g_bytes_equal (before, after));
}

/* The tiles go from the top row to the bottom one without being seen in between. */
static void
test_reduced_animation (void)
{
  g_autoptr (TfCamera) camera = NULL;
  TfArea board;

  tf_player_set_desktop_setting ("gtk-enable-animations=0");
  tf_player_launch (NEARLY_WON);
  board = tf_player_locate (TF_ROLE_GRID, "Board");
  tf_player_await_idle ();
  camera =
      tf_camera_new ((TfArea){ board.x + board.width / 8, board.y + board.height * 5 / 8, 4, 4 });

  tf_input_push ("D");
  g_assert_cmpint (tf_camera_wait_for_change (camera, G_TIME_SPAN_SECOND / 2), ==, 0);
  tf_expect_game (NEARLY_WON, "D");
}

static void
test_one_celebration (void)
{
  tf_player_launch (NEARLY_WON);

  tf_input_push ("L");
  tf_expect_shown ("You win!");
  tf_player_click ("Keep Playing");
  tf_expect_gone ("You win!");

  /* The winning move is taken back and made again. */
  tf_input_press ("Down Ctrl+z Ctrl+z Left");
  tf_expect_game (NEARLY_WON, "L");
  tf_expect_absent ("You win!");

  tf_input_press ("Ctrl+z");
  tf_player_relaunch ();
  tf_input_push ("L");
  tf_expect_game (NEARLY_WON, "L");
  tf_expect_absent ("You win!");
}

static void
test_stray_keys_on_win (void)
{
  tf_player_launch (NEARLY_WON);
  tf_input_push ("L");
  tf_expect_shown ("You win!");

  tf_input_press ("space Return KP_Enter Escape space Return");
  tf_expect_gone ("You win!");
  tf_expect_game (NEARLY_WON, "L");
}

static void
test_game_over (void)
{
  tf_player_launch (NEARLY_OVER);
  tf_input_push ("R");
  tf_expect_shown ("Game Over");

  tf_input_press ("space Return KP_Enter Escape Left Up");
  tf_expect_game (NEARLY_OVER, "R");

  tf_player_relaunch ();
  tf_expect_shown ("Game Over");

  tf_input_press ("Ctrl+z");
  tf_expect_gone ("Game Over");
  tf_input_push ("D");
  tf_expect_game (NEARLY_OVER, "D");
}

/* A click leaves the focus on New Game, where the next Space would press it again. */
static void
test_stray_keys_after_click (void)
{
  tf_player_launch ("");
  tf_player_click ("New Game");
  tf_player_start_game (NEARLY_OVER);

  tf_input_press ("Right space Return");
  tf_expect_game (NEARLY_OVER, "R");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/play/same-game-as-command-line", test_same_game_as_command_line);
  tf_player_add_test ("/play/cell-names", test_cell_names);
  tf_player_add_test ("/play/blocked-push-and-merge", test_blocked_push_and_merge);
  tf_player_add_test ("/play/undo-and-redo", test_undo_and_redo);
  tf_player_add_test ("/play/undo-in-mid-slide", test_undo_in_mid_slide);
  tf_player_add_test ("/play/reduced-animation", test_reduced_animation);
  tf_player_add_test ("/play/one-celebration", test_one_celebration);
  tf_player_add_test ("/play/stray-keys/on-win", test_stray_keys_on_win);
  tf_player_add_test ("/play/stray-keys/after-click", test_stray_keys_after_click);
  tf_player_add_test ("/play/game-over", test_game_over);

  return g_test_run ();
}
