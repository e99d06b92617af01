/* The pages and games that come from the library. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

#define FINISHED "1448 · Classic 4×4"
#define UNFINISHED "28 · Classic 4×4"

/* Plays a whole game, begins another, and leaves a third without a move. */
static void
fill_library (void)
{
  tf_player_launch (GAME);
  tf_input_push (LOSING_MOVES);
  tf_player_start_game (GAME);
  tf_input_push ("LURDLURDL");
  tf_input_press ("Ctrl+z");
  tf_player_start_game (SMALL_GAME);
}

static void
expect_first_row (const char *title)
{
  tf_expect_state (TF_ROLE_LIST_ITEM, title, TF_STATE_FOCUSED, TRUE);
}

static void
test_empty (void)
{
  tf_player_launch ("");

  tf_input_press ("Ctrl+n Ctrl+l");
  tf_expect_shown ("Every game that you play is kept here.");
  tf_input_press ("Ctrl+i");
  tf_expect_shown ("Only games that you played yourself*");
  tf_input_press ("Escape");
  tf_expect_shown ("Board");
}

static void
test_list_and_resume (void)
{
  fill_library ();

  tf_input_press ("Ctrl+l");
  expect_first_row (UNFINISHED);
  tf_expect_shown (FINISHED);
  tf_expect_shown ("* · 148 moves · *Finished · Accuracy *%");
  tf_expect_shown ("* · 8 moves · *Unfinished · 1 undo");
  tf_expect_absent ("* · Classic 2×3");

  tf_input_press ("Return");
  tf_expect_game (GAME, "LURDLURD");
  tf_input_press ("Ctrl+y");
  tf_expect_game (GAME, "LURDLURDL");
}

static char *
read_first_row (void)
{
  g_autoptr (TfWidget) row = tf_expect_widget (TF_ROLE_LIST_ITEM, "* · *");

  return tf_widget_get_name (row);
}

static void
test_best_first (void)
{
  g_autofree char *first = NULL;

  fill_library ();
  tf_input_press ("Ctrl+l");
  expect_first_row (UNFINISHED);

  tf_player_click ("Best");
  tf_player_await_idle ();
  first = read_first_row ();
  g_assert_cmpstr (first, ==, "#1 · " FINISHED);
}

static void
delete_first_row (void)
{
  tf_player_click ("Game Menu");
  tf_expect_shown ("Delete");
  tf_input_press ("Up Return");
  tf_expect_gone (UNFINISHED);
}

static void
test_delete (void)
{
  fill_library ();
  tf_input_press ("Ctrl+l");
  expect_first_row (UNFINISHED);

  delete_first_row ();
  tf_player_activate (TF_ROLE_BUTTON, "Undo*");
  tf_expect_shown (UNFINISHED);

  delete_first_row ();
  tf_player_relaunch ();
  tf_input_press ("Ctrl+l");
  expect_first_row (FINISHED);
  tf_expect_absent (UNFINISHED);
}

static void
test_every_deleted_game_comes_back (void)
{
  fill_library ();
  tf_input_press ("Ctrl+l");
  expect_first_row (UNFINISHED);
  tf_expect_absent ("Bring Back Deleted Game");

  delete_first_row ();
  delete_first_row ();
  tf_expect_shown ("No Games Yet");

  tf_input_press ("Escape Ctrl+l Ctrl+z");
  tf_expect_shown (FINISHED);
  tf_player_click ("Bring Back Deleted Game");
  tf_expect_shown (UNFINISHED);
}

static void
test_standing (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LURD");
  tf_expect_shown ("Goal: 2048 · No help");

  tf_input_press ("minus minus p");
  tf_wait_until (tf_read_figure ("Moves") > 4);
  tf_input_press ("p");
  tf_expect_shown ("Goal: 2048 · Does not count");

  for (guint64 moves = tf_read_figure ("Moves"); moves > 4; moves--)
    tf_input_press ("Ctrl+z");
  tf_expect_shown ("Goal: 2048 · With help");
}

static void
test_yesterdays_daily (void)
{
  /* These zones are a day apart. */
  tf_process_setenv ("TZ", "WEST+12");
  tf_player_launch ("");
  tf_input_press ("Ctrl+d");
  tf_expect_shown ("Daily Challenge · *");
  tf_input_push ("LURD");
  tf_expect_absent ("Play Today’s");

  tf_process_setenv ("TZ", "EAST-12");
  tf_player_relaunch ();
  tf_player_click ("Play Today’s");
  tf_expect_figure ("Moves", 0);
  tf_expect_absent ("Play Today’s");
}

static void
test_statistics (void)
{
  fill_library ();
  tf_player_start_game ("--seed 2");
  tf_input_press ("Ctrl+h");
  tf_player_await_idle ();
  tf_input_push (LOSING_MOVES);
  tf_player_start_game (NEARLY_WON);
  tf_input_push ("L");

  /* This game has help from its first move. Neither the typed board nor the abandoned start counts.
   */
  tf_input_press ("Ctrl+i");
  tf_expect_figure ("Games", 2);
  tf_expect_figure ("Won", 0);
  tf_expect_shown ("Scores over Time");
  tf_expect_shown ("Highest Tiles");

  tf_player_click ("Only Games Without Help");
  tf_expect_figure ("Games", 1);
  tf_expect_figure ("Best", 1448);
  tf_expect_figure ("Mean", 1448);
}

static void
test_daily (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  /* A zone in which it is about noon, so that the day cannot end during the test. */
  g_autofree char *zone = g_strdup_printf ("NOON%+d", g_date_time_get_hour (now) - 12);
  g_autofree char *result = g_date_time_format (now, "*%Y-%m-%d*Score: *Streak: 1 day");
  g_autofree char *board = NULL;
  g_autofree char *copied = NULL;

  tf_player_excuse_leaks ();
  tf_process_setenv ("TZ", zone);
  tf_player_launch (GAME);
  tf_input_press ("Ctrl+d");
  tf_expect_shown ("Daily Challenge · *");
  tf_input_push ("LURD");
  tf_expect_shown ("Streak: 1 day · No help");
  board = tf_read_board ();

  tf_player_start_game (GAME);
  tf_player_relaunch ();
  tf_input_press ("Ctrl+d");
  tf_expect_board (board);

  tf_input_press ("F10");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Open and Share");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Copy Result");
  tf_expect_shown ("Copied");
  copied = tf_player_get_clipboard ();
  g_assert_true (g_pattern_match_simple (result, copied));
}

static void
test_gnome_import (void)
{
  static const char game[] = "4 4\n0 0 0 2\n0 0 4 8\n0 2 16 32\n4 8 64 128\n1304\n";
  g_autofree char *path = tf_player_write_file ("gnome-2048/saved", game);
  g_autofree char *kept = NULL;

  g_free (tf_player_write_file ("gnome-2048/scores/grid4", "7312 1700000000 <b>Player\n"));
  tf_player_launch ("");

  tf_player_click ("Import");
  tf_expect_board ("0 0 0 2/0 0 4 8/0 2 16 32/4 8 64 128");
  tf_expect_figure ("Best", 0);
  tf_input_press ("Ctrl+i");
  tf_player_click_on (TF_ROLE_LABEL, "1 game");
  tf_expect_shown ("7312");
  tf_expect_shown ("* · <b>Player");

  tf_player_relaunch ();
  tf_expect_shown ("Board");
  tf_expect_absent ("Import");

  /* It can be asked for again, and New Game does not drop it. */
  tf_input_press ("Ctrl+n F10");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Open and Share");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Import from GNOME 2048");
  tf_expect_board ("0 0 0 2/0 0 4 8/0 2 16 32/4 8 64 128");
  tf_input_press ("Ctrl+n Ctrl+l");
  tf_expect_shown ("* · 0 moves · *Imported");
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/history/empty", test_empty);
  tf_player_add_test ("/history/list-and-resume", test_list_and_resume);
  tf_player_add_test ("/history/best-first", test_best_first);
  tf_player_add_test ("/history/delete", test_delete);
  tf_player_add_test ("/history/every-deleted-game-comes-back", test_every_deleted_game_comes_back);
  tf_player_add_test ("/history/standing", test_standing);
  tf_player_add_test ("/history/yesterdays-daily", test_yesterdays_daily);
  tf_player_add_test ("/history/statistics", test_statistics);
  tf_player_add_test ("/history/daily", test_daily);
  tf_player_add_test ("/history/gnome-import", test_gnome_import);

  return g_test_run ();
}
