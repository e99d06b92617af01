/* What goes to the clipboard. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

static gboolean
clipboard_matches (const char *pattern)
{
  g_autofree char *text = tf_player_get_clipboard ();

  return g_pattern_match_simple (pattern, text);
}

static void
launch (const char *options)
{
  tf_player_excuse_leaks ();
  tf_player_launch (options);
}

static void
test_code (void)
{
  launch ("--board 12000000A");
  tf_expect_board ("2 4 0/0 0 0/0 0 1024");
  tf_input_press ("Ctrl+Shift+c");
  tf_expect_shown ("Copied");
  tf_wait_until (clipboard_matches ("12000000a"));

  tf_player_start_game (GAME);
  tf_input_press ("Ctrl+v");
  tf_expect_board ("2 4 0/0 0 0/0 0 1024");
}

static void
test_picture (void)
{
  g_autofree char *header = NULL;

  launch (SMALL_GAME);
  tf_input_press ("F10");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Open and Share");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Copy Picture");
  tf_expect_shown ("Copied");

  /* A PNG has its width and height there, high byte first: 720 by 488. */
  tf_process_run ("sh -c 'xclip -selection clipboard -out -target image/png > board.png'");
  header = tf_process_read ("od -A n -t x1 -j 16 -N 8 board.png");
  g_assert_cmpstr (g_strstrip (header), ==, "00 00 02 d0 00 00 01 e8");
}

static void
test_review (void)
{
  launch ("--seed 1 --board 1100000000000000");
  tf_input_push ("LURD");
  tf_input_press ("Ctrl+r");
  tf_player_await_idle ();

  tf_input_press ("Home Ctrl+Shift+c");
  tf_expect_shown ("Copied");
  tf_wait_until (clipboard_matches ("1100000000000000"));

  tf_player_click_on (TF_ROLE_ANY, "Copy");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Copy Result");
  tf_wait_until (clipboard_matches ("Twofold 2048, Classic 4×4\n*\nCustom board"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/copying/code", test_code);
  tf_player_add_test ("/copying/picture", test_picture);
  tf_player_add_test ("/copying/review", test_review);

  return g_test_run ();
}
