/* Asking the history and the statistics questions. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"

#include <glib/gstdio.h>

#define FINISHED "1448 · Classic 4×4"
#define SMALL "* · Classic 2×3"
#define TYPED "2048 · Classic 4×4"

static void
fill_library (void)
{
  tf_player_launch (GAME);
  tf_input_push (LOSING_MOVES);
  tf_player_start_game (SMALL_GAME);
  tf_input_push ("LURD");
  tf_input_press ("Ctrl+z");
  tf_player_start_game (NEARLY_WON);
  tf_input_push ("L");
}

static void
open_history (void)
{
  tf_input_press ("Ctrl+l");
  tf_expect_state (TF_ROLE_LIST_ITEM, TYPED, TF_STATE_FOCUSED, TRUE);
}

static void
choose (const char *button, const char *choice)
{
  tf_player_click (button);
  tf_player_activate (TF_ROLE_ANY, choice);
  tf_player_await_idle ();
}

static void
test_history (void)
{
  fill_library ();
  open_history ();
  tf_expect_shown ("* · 3 games");

  choose ("All Sizes", "2×3");
  tf_expect_gone (FINISHED);
  tf_expect_shown (SMALL);

  tf_player_click ("Only Games Without Help");
  tf_expect_shown ("No Such Games");
  tf_player_activate (TF_ROLE_BUTTON, "Show All Games");
  tf_expect_shown (FINISHED);

  choose ("All Kinds", "Custom board");
  tf_expect_gone (FINISHED);
  tf_expect_shown (TYPED);

  choose ("All Rules", "Edge Feed");
  tf_expect_shown ("No Such Games");
}

static void
test_ranking (void)
{
  fill_library ();
  open_history ();

  tf_input_press ("Ctrl+f Tab Tab Tab Tab Tab Tab space");
  tf_expect_shown ("#1 · " FINISHED);
  tf_expect_shown ("#1 · " SMALL);
  tf_expect_shown ("Classic 4×4 · 1 game");
  tf_expect_absent ("*" TYPED);
}

static void
test_stars (void)
{
  fill_library ();
  tf_input_press ("Ctrl+s");
  tf_expect_shown ("Game starred");

  open_history ();
  tf_player_click ("Remove Star");
  tf_expect_gone ("Remove Star");
  tf_input_press ("Escape");
  open_history ();
  tf_input_press ("End Ctrl+s");
  tf_expect_shown ("Remove Star");
  tf_expect_state (TF_ROLE_LIST_ITEM, FINISHED, TF_STATE_FOCUSED, TRUE);

  tf_player_relaunch ();
  open_history ();
  tf_player_click ("Only Starred Games");
  tf_expect_gone (TYPED);
  tf_expect_shown (FINISHED);
}

static void
test_statistics (void)
{
  tf_player_launch ("");
  for (guint game = 0; game < 5; game++) {
    tf_player_start_game (GAME);
    tf_input_push ("LURDLURDLURDLURD");
  }
  tf_input_press ("Ctrl+s Ctrl+i");
  tf_expect_figure ("Games", 5);
  tf_expect_shown ("No clear trend, at about *");
  tf_expect_shown ("Classic 4×4 · No help");

  tf_player_click ("Only Starred Games");
  choose ("All Time", "Last 7 Days");
  tf_expect_figure ("Games", 1);
  tf_expect_shown ("Too few games for a trend.");

  choose ("Classic", "Even Odds");
  tf_expect_shown ("No Such Games");
}

static void
test_not_saving (void)
{
  g_autofree char *obstacle = tf_player_write_file ("twofold", "");

  tf_player_launch (NEARLY_WON);
  tf_input_push ("L");
  open_history ();
  tf_expect_shown ("*not being saved*");

  g_assert_no_errno (g_remove (obstacle));
  tf_expect_gone ("*not being saved*");
}

static void
test_recovery_notice (void)
{
  g_free (tf_player_write_file ("twofold/library.db", "This is not a database."));
  tf_player_launch (NEARLY_WON);
  tf_input_push ("L");
  open_history ();
  tf_expect_shown ("*damaged*is kept as*");

  tf_player_click ("Dismiss");
  tf_expect_gone ("*damaged*");
  tf_input_press ("Escape");
  open_history ();
  tf_expect_absent ("*damaged*");
}

static void
test_copy_result (void)
{
  g_autofree char *copied = NULL;

  tf_player_excuse_leaks ();
  fill_library ();
  open_history ();
  tf_player_click ("Best");
  tf_expect_shown ("#1 · " FINISHED);
  choose ("All Sizes", "4×4");

  tf_player_click ("Game Menu");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Copy Result");
  tf_expect_shown ("Copied");
  copied = tf_player_get_clipboard ();
  g_assert_nonnull (strstr (copied, "1448"));
}

static void
test_deleting_keeps_the_place (void)
{
  fill_library ();
  open_history ();

  tf_input_press ("Down Tab Tab space");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Delete");
  tf_expect_gone (SMALL);
  tf_expect_state (TF_ROLE_LIST_ITEM, FINISHED, TF_STATE_FOCUSED, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/filters/history", test_history);
  tf_player_add_test ("/filters/ranking", test_ranking);
  tf_player_add_test ("/filters/stars", test_stars);
  tf_player_add_test ("/filters/statistics", test_statistics);
  tf_player_add_test ("/filters/not-saving", test_not_saving);
  tf_player_add_test ("/filters/recovery-notice", test_recovery_notice);
  tf_player_add_test ("/filters/copy-result", test_copy_result);
  tf_player_add_test ("/filters/deleting-keeps-the-place", test_deleting_keeps_the_place);

  return g_test_run ();
}
