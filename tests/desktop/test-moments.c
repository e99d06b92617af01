/* What comes and goes around the board: cards, toasts, banners, cheers and the first cue. */

#include "tf-camera.h"
#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

#define CUE "Press an arrow key or swipe *"
#define KEPT "Last game kept"

static const char *const widths[] = { "360", "460", "920" };

static gboolean
overlap (TfArea a, TfArea b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void
assert_board_is_at (TfArea place)
{
  const TfArea board = tf_player_locate (TF_ROLE_GRID, "Board");

  g_assert_cmpmem (&board, sizeof board, &place, sizeof place);
}

/* The first widget with such a name is the group that holds the text. */
static void
expect_beside_board (const char *pattern, TfArea board)
{
  const TfArea window = tf_screen_locate (tf_screen_get_active ());
  const TfArea news = tf_player_locate (TF_ROLE_ANY, pattern);

  assert_board_is_at (board);
  g_assert_false (overlap (news, board));
  g_assert_cmpint (news.y + news.height, <=, window.y + window.height);
}

static void
test_board_holds_still (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (widths); i++) {
    TfArea board;

    tf_player_start_afresh ();
    tf_player_set_setting ("window-width", widths[i]);
    g_free (
        tf_player_write_file ("gnome-2048/saved", "4 4\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n0\n"));
    tf_player_launch (NEARLY_WON);
    board = tf_player_locate (TF_ROLE_GRID, "Board");
    expect_beside_board (CUE, board);
    expect_beside_board ("Bring over *", board);

    tf_input_press ("Ctrl+h");
    tf_expect_gone (CUE);
    assert_board_is_at (board);

    tf_input_push ("L");
    expect_beside_board ("You win!", board);
    tf_expect_absent ("Bring over *");

    tf_player_start_game (NEARLY_OVER);
    expect_beside_board (KEPT, board);
    tf_input_push ("R");
    expect_beside_board ("Game Over", board);
    tf_expect_shown ("Bring over *");
    tf_player_signal (SIGTERM);
  }
}

static void
expect_toast_over_no_control (const char *text)
{
  g_autoptr (TfWidget) toast = tf_expect_widget (TF_ROLE_ANY, text);
  g_autoptr (GPtrArray) windows = tf_widget_list_windows ();
  g_autoptr (GPtrArray) own = NULL;
  g_autoptr (GPtrArray) all = NULL;
  const TfArea settled = tf_player_locate (TF_ROLE_ANY, text);
  const TfArea place = tf_widget_locate (toast);

  /* Under the pointer it stays. */
  tf_input_point (settled.x + settled.width / 4, settled.y + settled.height / 2);
  own = tf_widget_list (toast);
  all = tf_widget_list (windows->pdata[0]);

  /* The toast and what it holds come last. */
  for (guint i = 0; i < all->len - own->len; i++) {
    const TfRole role = tf_widget_get_role (all->pdata[i]);

    if (role == TF_ROLE_BUTTON || role == TF_ROLE_GRID || role == TF_ROLE_COMBO_BOX
        || role == TF_ROLE_SLIDER)
      g_assert_false (overlap (tf_widget_locate (all->pdata[i]), place));
  }
  tf_input_point (0, 0);
}

static void
test_toasts_cover_no_control (void)
{
  tf_player_excuse_leaks ();
  tf_player_set_setting ("window-width", "360");
  tf_player_launch (GAME);
  tf_input_push ("LURD");
  tf_input_press ("Ctrl+n");
  expect_toast_over_no_control (KEPT);

  tf_input_press ("Ctrl+l");
  tf_expect_shown ("Newest");
  tf_player_await_idle ();
  tf_input_press ("Tab Tab space");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Delete");
  expect_toast_over_no_control ("Game deleted");
}

static void
test_offer_to_go_back_goes (void)
{
  static const char *const keys[] = { "Left Right", "Ctrl+t" };

  tf_player_launch ("");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    tf_input_press ("Left Right Ctrl+n");
    tf_expect_shown (KEPT);
    tf_input_press (keys[i]);
    tf_expect_absent (KEPT);
  }
}

static void
test_first_cue (void)
{
  tf_player_launch (GAME);
  tf_expect_shown (CUE);
  tf_player_relaunch ();
  tf_expect_shown (CUE);

  tf_player_start_game (NEARLY_WON);
  tf_input_push ("D");
  tf_expect_shown ("Equal tiles merge *");
  tf_input_push ("UDUD");
  tf_expect_figure ("Moves", 5);
  tf_expect_absent ("Equal tiles merge *");

  tf_input_press ("Ctrl+n");
  tf_player_relaunch ();
  tf_expect_figure ("Best", 0);
  tf_expect_absent (CUE);
}

static void
test_no_cue_with_games (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LURDLURD");
  tf_input_press ("Ctrl+n");
  tf_expect_figure ("Moves", 0);
  tf_player_signal (SIGTERM);

  tf_player_set_setting ("cue-seen", "false");
  tf_player_launch ("");
  tf_expect_figure ("Moves", 0);
  tf_expect_absent (CUE);
}

static void
test_new_best (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LURDLURDLURDLURDLURD");
  tf_expect_absent ("New best score!");

  tf_player_start_game (GAME);
  tf_input_push ("LURDLURDLURDLURDLURDLURD");
  tf_expect_shown ("New best score!");
  tf_input_push (LOSING_MOVES);
  tf_expect_shown ("* is your new best score!");
}

static void
test_goal_moves_on (void)
{
  tf_player_launch ("--seed 1 --board '1024 1024 2048 0/0 0 0 0/0 0 0 0/0 0 0 0'");
  tf_expect_shown ("Goal: 4096 · *");
  tf_input_push ("L");
  tf_player_listen ();
  tf_input_push ("L");
  tf_expect_speech ("Merged 4096*You reached 4096.");
  tf_expect_shown ("Goal: 8192 · *");

  tf_input_press ("Ctrl+z");
  tf_expect_shown ("Goal: 4096 · *");
}

/* Wins, and watches empty cells that no tile crosses. */
static gboolean
sees_confetti (GTimeSpan patience)
{
  g_autoptr (TfCamera) camera = NULL;
  TfArea board;

  tf_player_launch (NEARLY_WON);
  board = tf_player_locate (TF_ROLE_GRID, "Board");
  tf_player_await_idle ();
  camera = tf_camera_new ((TfArea){ board.x + board.width / 3, board.y + board.height / 3,
                                    board.width / 3, board.height / 3 });
  tf_input_push ("L");
  return tf_camera_wait_for_change (camera, patience) != 0;
}

static void
test_confetti (void)
{
  g_assert_true (sees_confetti (TF_PATIENCE));
}

static void
test_no_confetti_with_reduced_motion (void)
{
  tf_player_set_desktop_setting ("gtk-enable-animations=0");
  g_assert_false (sees_confetti (G_TIME_SPAN_SECOND));
  tf_expect_shown ("You win!");
}

static void
test_strict_caption (void)
{
  tf_player_set_setting ("strict", "true");
  tf_player_launch ("");
  tf_input_press ("Ctrl+n");
  tf_expect_shown ("Goal: 2048 · Strict");
}

static void
test_pages_in_the_menu (void)
{
  tf_player_launch (GAME);
  tf_input_press ("F10");
  tf_player_await_idle ();
  tf_input_press ("Right Return");
  tf_expect_shown ("Your Own Games");

  tf_input_press ("Escape Left");
  tf_expect_game (GAME, "L");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/moments/board-holds-still", test_board_holds_still);
  tf_player_add_test ("/moments/toasts-cover-no-control", test_toasts_cover_no_control);
  tf_player_add_test ("/moments/offer-to-go-back-goes", test_offer_to_go_back_goes);
  tf_player_add_test ("/moments/first-cue", test_first_cue);
  tf_player_add_test ("/moments/no-cue-with-games", test_no_cue_with_games);
  tf_player_add_test ("/moments/new-best", test_new_best);
  tf_player_add_test ("/moments/goal-moves-on", test_goal_moves_on);
  tf_player_add_test ("/moments/confetti/thrown", test_confetti);
  tf_player_add_test ("/moments/confetti/reduced-motion", test_no_confetti_with_reduced_motion);
  tf_player_add_test ("/moments/strict-caption", test_strict_caption);
  tf_player_add_test ("/moments/pages-in-the-menu", test_pages_in_the_menu);

  return g_test_run ();
}
