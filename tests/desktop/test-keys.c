/* Every way of pushing the tiles, with real events. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"

static void
test_quick_keys (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  char moves[101] = "";

  tf_player_launch (GAME);

  for (guint i = 0; i < 100; i++) {
    moves[i] = "LURD"[g_rand_int_range (random, 0, 4)];
    tf_input_push (&moves[i]);
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  }

  tf_expect_game (GAME, moves);
}

static void
test_key_sets (void)
{
  static const char *const sets[] = {
    "Left Up Right Down",
    "a w d s",
    "h k l j",
    "Caps_Lock a w d s Caps_Lock",
    "Caps_Lock h k l j Caps_Lock",
    "KP_Left KP_Up KP_Right KP_Down",
    "Num_Lock KP_Left KP_Up KP_Right KP_Down Num_Lock",
  };
  g_autoptr (GString) moves = g_string_new (NULL);

  tf_player_launch (GAME);

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++) {
    tf_input_press (sets[i]);
    tf_expect_game (GAME, g_string_append (moves, "LURD")->str);
  }
}

static void
check_layout (const char *layout, const char *undo, const char *redo)
{
  tf_input_set_layout (layout);
  tf_player_launch (GAME);

  tf_input_press ("#38 #25 #40 #39");
  tf_expect_game (GAME, "LURD");
  tf_input_press (undo);
  tf_expect_game (GAME, "LUR");
  tf_input_press (redo);
  tf_expect_game (GAME, "LURD");

  tf_input_set_layout ("us");
}

static void
test_azerty (void)
{
  /* Z is where W was, so the key that pushes up also undoes. */
  check_layout ("fr", "Ctrl+#25", "Ctrl+Shift+#25");
}

/* Keys that other scripts move, by their codes: test-layouts has the whole table. */
static void
check_script (const char *layout, const char *question)
{
  g_autofree char *shortcuts = g_strconcat ("Ctrl+", question, NULL);

  tf_input_set_layout (layout);
  tf_player_launch (GAME);
  tf_input_press ("#38 #25 #40 #39 Ctrl+#52 Ctrl+#52 Ctrl+Shift+#52");
  tf_expect_game (GAME, "LUR");

  tf_player_listen ();
  tf_input_press ("#11");
  tf_expect_speech ("Row 2: *");
  tf_input_press (question);
  tf_expect_speech ("Best move: *");

  tf_player_open_dialog (shortcuts);
  tf_player_close_dialog ("Escape");

  tf_input_press ("Ctrl+#56 Shift+Delete #10 #15");
  tf_expect_board ("16 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");

  tf_input_press ("Ctrl+#24");
  tf_player_await_exit ();
  tf_input_set_layout ("us");
}

static void
test_persian (void)
{
  check_script ("ir", "Shift+#61");
}

static void
test_hebrew_beside_english (void)
{
  check_script ("us,il", "Shift+#61");
}

static void
test_russian_beside_french (void)
{
  check_script ("fr,ru", "Shift+#16");
}

static void
test_french_beside_arabic (void)
{
  check_layout ("ara,fr", "Ctrl+#25", "Ctrl+Shift+#25");
}

static void
test_caps_lock (void)
{
  check_layout ("us", "Caps_Lock Ctrl+z", "Ctrl+Shift+z Caps_Lock");
}

static void
test_modified_keys (void)
{
  tf_player_launch (GAME);

  tf_input_press ("Ctrl+s Ctrl+a Ctrl+j Alt+Left Alt+Right Alt+w Ctrl+Up Ctrl+Down Super_L+Left");
  tf_expect_game (GAME, "");

  tf_input_press ("Ctrl+w");
  tf_player_await_exit ();
  tf_player_launch ("");
  tf_expect_game (GAME, "");
}

static void
test_focus (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LU");

  tf_player_click ("Undo");
  tf_input_push ("R");
  tf_expect_game (GAME, "LR");

  tf_input_press ("Tab Tab Down");
  tf_expect_game (GAME, "LRD");
}

static void
test_menus_and_dialogs_keep_their_keys (void)
{
  tf_player_launch (GAME);

  tf_input_press ("F10");
  tf_expect_shown ("Statistics");
  tf_input_press ("Down Up Escape");
  tf_expect_gone ("Statistics");

  tf_player_open_dialog ("F1");
  tf_player_close_dialog ("Down Right Escape");

  tf_input_push ("L");
  tf_expect_game (GAME, "L");
}

static void
test_drags (void)
{
  static const int drags[][2] = { { -90, 20 }, { 3, 2 }, { -10, -90 }, { 160, 0 }, { 30, 90 } };
  TfArea board;

  tf_player_launch (GAME);
  board = tf_player_locate (TF_ROLE_GRID, "Board");

  for (guint i = 0; i < G_N_ELEMENTS (drags); i++)
    tf_input_drag (board.x + board.width / 2, board.y + board.height / 2, drags[i][0], drags[i][1]);

  /* The second was only an unsteady click, and the long one counts once. */
  tf_expect_game (GAME, "LURD");
}

static void
scroll_on_board (const char *letters)
{
  const TfArea board = tf_player_locate (TF_ROLE_GRID, "Board");

  tf_input_point (board.x + board.width / 2, board.y + board.height / 2);
  for (const char *letter = letters; *letter != '\0'; letter++) {
    tf_input_scroll (*letter, 6);
    /* The fingers lift for this long. */
    g_usleep (G_TIME_SPAN_SECOND / 2);
  }
}

static void
test_touchpad (void)
{
  tf_input_set_touchpad (TRUE);
  tf_player_launch (GAME);

  /* X11 does not tell which way the fingers go, so the tiles go as a page would, once for each
   * swipe. */
  scroll_on_board ("RDLU");
  tf_expect_game (GAME, "LURD");
  tf_input_set_touchpad (FALSE);
}

static void
test_mouse_wheel (void)
{
  tf_player_launch (GAME);
  scroll_on_board ("D");
  tf_expect_game (GAME, "");
}

static void
test_keys_after_submenu (void)
{
  tf_player_excuse_leaks ();
  tf_player_launch (GAME);
  tf_input_press ("F10");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Open and Share");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Copy Position");
  tf_expect_shown ("Copied");
  tf_player_await_idle ();

  tf_input_push ("LURD");
  tf_expect_game (GAME, "LURD");
}

/* A game from outside takes the page away from under its open menu. */
static void
test_page_closed_under_menu (void)
{
  tf_player_launch (GAME);
  tf_input_push (LOSING_MOVES);
  tf_input_press ("Ctrl+l");
  tf_player_await_idle ();
  tf_player_click ("Game Menu");
  tf_expect_shown ("Delete");
  tf_player_start_game (SMALL_GAME);
  tf_input_push ("LURD");
  tf_expect_game (SMALL_GAME, "LURD");

  tf_input_press ("Ctrl+i");
  tf_expect_shown ("Highest Tiles");
  tf_player_click ("Classic");
  tf_expect_shown ("Edge Feed");
  tf_player_start_game (GAME);
  tf_input_push ("LURD");
  tf_expect_game (GAME, "LURD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/keys/quick", test_quick_keys);
  tf_player_add_test ("/keys/sets", test_key_sets);
  tf_player_add_test ("/keys/layout/azerty", test_azerty);
  tf_player_add_test ("/keys/layout/persian", test_persian);
  tf_player_add_test ("/keys/layout/hebrew-beside-english", test_hebrew_beside_english);
  tf_player_add_test ("/keys/layout/russian-beside-french", test_russian_beside_french);
  tf_player_add_test ("/keys/layout/french-beside-arabic", test_french_beside_arabic);
  tf_player_add_test ("/keys/layout/caps-lock", test_caps_lock);
  tf_player_add_test ("/keys/modified", test_modified_keys);
  tf_player_add_test ("/keys/focus", test_focus);
  tf_player_add_test ("/keys/menus-and-dialogs", test_menus_and_dialogs_keep_their_keys);
  tf_player_add_test ("/keys/page-closed-under-menu", test_page_closed_under_menu);
  tf_player_add_test ("/keys/drags", test_drags);
  tf_player_add_test ("/keys/touchpad", test_touchpad);
  tf_player_add_test ("/keys/mouse-wheel", test_mouse_wheel);
  tf_player_add_test ("/keys/after-submenu", test_keys_after_submenu);

  return g_test_run ();
}
