/* Setting a position, trying it, and following a game that is played elsewhere. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"

#define EMPTY_ROW "0 0 0 0"
#define BELOW "/" EMPTY_ROW "/" EMPTY_ROW "/" EMPTY_ROW

static void
open_editor (const char *options)
{
  tf_player_launch (options);
  tf_input_press ("Ctrl+b");
  tf_expect_shown ("Turn the Board");
}

static void
test_keys (void)
{
  open_editor (GAME);
  tf_expect_shown ("The board is empty.*");
  tf_expect_state (TF_ROLE_BUTTON, "Play", TF_STATE_SENSITIVE, FALSE);

  tf_input_press ("1 2 8 space Num_Lock KP_4 Num_Lock Return plus plus plus minus Right 2");
  tf_expect_board ("128 4 4 2" BELOW);
  tf_expect_shown ("2048: *% · *");
  tf_input_press ("Delete m");
  tf_expect_board ("0 4 4 128" BELOW);
  tf_input_press ("t");
  tf_expect_board (EMPTY_ROW "/0 0 0 4/0 0 0 4/0 0 0 128");
  tf_input_press ("Shift+Delete Ctrl+z Ctrl+z 7");
  tf_expect_shown ("A tile is 2, 4, *");

  tf_input_press ("Escape");
  tf_expect_game (GAME, "");
  tf_expect_shown ("*No help");
  tf_input_press ("Ctrl+b");
  tf_expect_board ("0 4 4 128" BELOW);
}

static void
test_mouse_and_clipboard (void)
{
  g_autofree char *copied = NULL;
  g_autofree char *code = NULL;
  TfArea board;

  tf_player_excuse_leaks ();
  open_editor (GAME);
  board = tf_player_locate (TF_ROLE_GRID, "Board");
  tf_input_click (board.x + board.width * 5 / 8, board.y + board.height / 8);
  tf_player_click ("64");
  tf_player_click ("Double the Tile");
  tf_expect_board ("0 0 128 0" BELOW);

  tf_player_set_clipboard ("text/plain", "edge: 2 4/4 2");
  tf_input_press ("Ctrl+v");
  tf_expect_board ("2 4/4 2");
  tf_expect_shown ("No move is left on this board.");

  tf_player_click ("Edge Feed 2×2");
  tf_expect_shown ("Columns");
  tf_player_activate (TF_ROLE_ANY, "Even Odds");
  tf_expect_shown ("Even Odds 2×2");
  tf_player_click ("Copy");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Copy Position");
  tf_expect_shown ("Copied");
  copied = tf_player_get_clipboard ();
  g_assert_cmpstr (copied, ==, "even: 2 4/4 2");

  tf_input_press ("Ctrl+Shift+c");
  tf_screen_catch_up ();
  code = tf_player_get_clipboard ();
  g_assert_true (g_pattern_match_simple ("even*1221", code));
}

static void
test_counts_as_a_hint (void)
{
  g_auto (TfOutcome) outcome = tf_outcome_of (GAME, "LU");

  tf_player_launch (GAME);
  tf_input_press ("Left Up Ctrl+b");
  tf_expect_shown ("This counts as a hint in your game");
  tf_expect_board (outcome.board);
  tf_input_press ("Escape");
  tf_expect_shown ("*With help");
}

static void
test_strict_game_lends_nothing (void)
{
  g_autofree char *board = NULL;

  tf_player_excuse_leaks ();
  tf_player_set_setting ("strict", "true");
  tf_player_launch ("");
  tf_input_press ("Ctrl+n Left Up Right Down Ctrl+b");
  tf_expect_shown ("A strict game does not lend its position");
  tf_expect_board (EMPTY_ROW BELOW);

  /* The game will not copy it, but a player can write it down. */
  tf_input_press ("Escape");
  tf_expect_shown ("Goal: 2048 · Strict");
  board = tf_read_board ();
  tf_player_set_clipboard ("text/plain", board);
  tf_input_press ("Ctrl+b Ctrl+v");
  tf_expect_shown ("This is your strict game, *");
  tf_expect_state (TF_ROLE_BUTTON, "Play", TF_STATE_SENSITIVE, FALSE);
  tf_input_press ("Escape");
  tf_expect_gone ("Turn the Board");
  tf_expect_absent ("*With help");
}

static void
test_retry (void)
{
  open_editor (GAME);
  tf_input_press ("2 0 space 2 0 Ctrl+Return");
  tf_expect_shown ("First try for 4096");
  tf_expect_shown ("Goal: 4096 · Does not count");

  tf_input_press ("Down r");
  tf_expect_shown ("0 of 1 try made 4096");
  tf_expect_board ("2048 2048 0 0" BELOW);
  tf_input_press ("Left");
  tf_expect_shown ("You reached 4096.");
  tf_expect_shown ("1 of 2 tries made 4096");

  tf_input_press ("r");
  tf_expect_figure ("Moves", 0);
  tf_player_relaunch ();
  tf_expect_shown ("1 of 2 tries made 4096");
  tf_expect_figure ("Best", 0);
}

static void
test_follow (void)
{
  open_editor ("--rules edge --board '2 2 0 0" BELOW "'");
  tf_input_press ("Ctrl+f");
  tf_expect_shown ("Push as you did *");

  tf_input_press ("Left Left 2");
  tf_expect_shown ("New tiles come in only at the edge *");
  tf_input_press ("Right 4 Return");
  tf_expect_figure ("Moves", 1);
  tf_input_press ("Down 2 Right 4");
  tf_expect_board ("2 4 0 0/" EMPTY_ROW "/" EMPTY_ROW "/4 0 0 4");
  tf_expect_shown ("*: *% · *");

  /* On the play page a push draws no tile, but leads back. */
  tf_player_relaunch ();
  tf_expect_shown ("Played elsewhere");
  tf_input_press ("Left");
  tf_expect_shown ("Choose the cell *");
  tf_expect_board ("2 4 0 0/" EMPTY_ROW "/" EMPTY_ROW "/8 0 0 0");

  tf_input_press ("Ctrl+z Ctrl+z");
  tf_expect_board ("2 0 0 0/" EMPTY_ROW "/" EMPTY_ROW "/4 0 0 4");
  tf_input_press ("Ctrl+r");
  tf_expect_shown ("Next Move");
}

static void
test_followed_game_ends (void)
{
  open_editor ("--board '8 16 32 64 128/32 64 128 256 0'");
  tf_input_press ("Ctrl+f Down");
  tf_expect_shown ("Choose the cell *");
  tf_player_activate (TF_ROLE_BUTTON, "4");
  tf_expect_board ("8 16 32 64 4/32 64 128 256 128");
  tf_expect_shown ("Game over.");
  tf_expect_shown ("Review Game");

  tf_input_press ("Ctrl+n Ctrl+l");
  tf_expect_shown ("*Played elsewhere*");
}

static void
check_key (const char *key, const char *speech)
{
  tf_input_press (key);
  tf_expect_speech (speech);
}

static void
test_speech (void)
{
  open_editor ("--board '2 4 8 16 32/4 8 16 32 64'");
  tf_player_listen ();

  check_key ("Right", "4, row 1, column 2.");
  check_key ("5", "512, row 1, column 2. No move is left on this board.");
  check_key ("m", "Mirrored. Row 1: 32, 16, 8, 512, 2. Row 2: * No move is left *");
  check_key ("Shift+Delete", "Cleared. The board is empty. *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/editor/keys", test_keys);
  tf_player_add_test ("/editor/mouse-and-clipboard", test_mouse_and_clipboard);
  tf_player_add_test ("/editor/counts-as-a-hint", test_counts_as_a_hint);
  tf_player_add_test ("/editor/strict-game-lends-nothing", test_strict_game_lends_nothing);
  tf_player_add_test ("/editor/retry", test_retry);
  tf_player_add_test ("/editor/follow", test_follow);
  tf_player_add_test ("/editor/followed-game-ends", test_followed_game_ends);
  tf_player_add_test ("/editor/speech", test_speech);

  return g_test_run ();
}
