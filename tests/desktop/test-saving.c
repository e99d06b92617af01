/* No way of ending the program loses a game, and trouble with the library is told. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"

#include <glib/gstdio.h>

#define LIBRARY "twofold/library.db"

/* Leaves GAME after LURD, with two more moves to redo. */
static void
play_and_undo (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LURDLU");
  tf_input_press ("Ctrl+z Ctrl+z");
  tf_screen_catch_up ();
}

static void
check_resumed (void)
{
  tf_player_launch ("");
  tf_expect_game (GAME, "LURD");
  tf_input_press ("Ctrl+y Ctrl+y");
  tf_expect_game (GAME, "LURDLU");
  tf_input_press ("Ctrl+z Ctrl+z Ctrl+z Ctrl+z Ctrl+z Ctrl+z");
  tf_expect_game (GAME, "");
}

static void
test_quit (void)
{
  play_and_undo ();
  tf_input_press ("Ctrl+q");
  tf_player_await_exit ();
  check_resumed ();
}

static void
test_terminated (void)
{
  play_and_undo ();
  tf_player_signal (SIGTERM);
  check_resumed ();
}

static void
test_logged_out (void)
{
  play_and_undo ();
  tf_player_signal (SIGHUP);
  check_resumed ();
}

static void
test_killed (void)
{
  play_and_undo ();
  tf_player_await_idle ();
  tf_player_signal (SIGKILL);
  check_resumed ();
}

static void
test_best_score (void)
{
  g_auto (TfOutcome) record = tf_outcome_of (SMALL_GAME, LOSING_MOVES);

  tf_player_launch (SMALL_GAME);
  tf_input_push (LOSING_MOVES);
  tf_expect_figure ("Best", record.score);
  tf_player_await_idle ();
  tf_player_signal (SIGKILL);

  tf_player_launch (GAME);
  tf_expect_figure ("Best", 0);
  tf_input_push (LOSING_MOVES);
  tf_expect_game (GAME, LOSING_MOVES);

  tf_player_start_game (SMALL_GAME);
  tf_expect_figure ("Best", record.score);
}

static void
test_huge_tiles (void)
{
  static const char huge[] = "--seed 1 --board '131072 131072 0 0/0 0 0 0/0 0 0 0/0 0 0 0'";

  tf_player_launch (huge);
  tf_input_push ("L");
  tf_player_relaunch ();

  tf_expect_game (huge, "L");
  tf_expect_figure ("Top Tile", 262144);
  tf_expect_figure ("Best", 0);
}

static void
test_new_game_by_mistake (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LURD");

  tf_input_press ("Ctrl+n Ctrl+n");
  tf_expect_figure ("Moves", 0);
  tf_player_activate (TF_ROLE_BUTTON, "Go Back*");
  tf_expect_game (GAME, "LURD");
}

/* Each offer is taken or closed the moment that it shows, and the next follows at once. */
static void
test_quick_answers_to_offers (void)
{
  tf_player_launch (GAME);
  tf_input_push ("LURD");

  for (guint round = 0; round < 3; round++) {
    tf_input_press ("Ctrl+n");
    tf_player_click ("Go Back*");
    tf_expect_game (GAME, "LURD");
    tf_expect_absent ("Last game kept");
  }

  tf_input_press ("Ctrl+n");
  tf_player_click ("Dismiss");
  tf_expect_absent ("Last game kept");
  tf_expect_figure ("Moves", 0);
}

static void
test_damaged_library (void)
{
  static const char garbage[] = "This is not a database, but it may be precious.";
  g_autoptr (TfWidget) message = NULL;
  g_autofree char *text = NULL;
  g_autofree char *kept = NULL;

  g_free (tf_player_write_file (LIBRARY, garbage));
  play_and_undo ();

  message = tf_expect_widget (TF_ROLE_LABEL, "*damaged*is kept as*");
  text = tf_widget_get_name (message);
  g_assert_true (g_file_get_contents (strchr (text, '/'), &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, garbage);

  tf_player_signal (SIGTERM);
  check_resumed ();
  tf_expect_absent ("*damaged*");
}

static void
test_newer_library (void)
{
  /* Where an SQLite file has the last byte of its user_version. */
  static const gsize version_offset = 63;
  g_autofree char *path = tf_player_build_path (LIBRARY);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  gsize length_before = 0;
  gsize length_after = 0;

  play_and_undo ();
  tf_player_signal (SIGTERM);
  g_assert_true (g_file_get_contents (path, &before, &length_before, NULL));
  before[version_offset] = 99;
  g_assert_true (g_file_set_contents (path, before, (gssize) length_before, NULL));

  play_and_undo ();
  tf_expect_shown ("*not being saved*newer release*");
  tf_expect_game (GAME, "LURD");
  tf_player_signal (SIGTERM);

  g_assert_true (g_file_get_contents (path, &after, &length_after, NULL));
  g_assert_cmpmem (before, length_before, after, length_after);
}

static void
test_unwritable_library (void)
{
  /* A file in the folder's place stops root too, which permissions would not. */
  g_autofree char *obstacle = tf_player_write_file ("twofold", "");

  play_and_undo ();
  tf_expect_shown ("*not being saved*");
  tf_expect_game (GAME, "LURD");

  g_assert_no_errno (g_remove (obstacle));
  tf_expect_gone ("*not being saved*");
  tf_player_await_idle ();
  tf_player_signal (SIGKILL);
  check_resumed ();
}

/* The library cannot be made, and the game has moves. */
static char *
play_unsaved (void)
{
  char *obstacle = tf_player_write_file ("twofold", "");

  tf_player_excuse_leaks ();
  play_and_undo ();
  tf_player_open_dialog ("Ctrl+q");
  tf_expect_shown ("Some Games Are Not Saved*");
  return obstacle;
}

static void
test_closing_asks (void)
{
  g_free (play_unsaved ());
  tf_player_close_dialog ("Escape");
  tf_input_push ("L");
  tf_expect_game (GAME, "LURDL");

  tf_screen_close (tf_screen_get_active ());
  tf_player_activate (TF_ROLE_BUTTON, "Discard*");
  tf_player_await_exit ();
}

static void
use_menu (const char *item)
{
  tf_input_press ("F10");
  tf_player_activate (TF_ROLE_MENU_ITEM, "Open and Share");
  tf_player_activate (TF_ROLE_MENU_ITEM, item);
}

static void
restore_and_resume (const char *path)
{
  tf_player_launch ("");
  use_menu ("Restore Library…");
  tf_player_choose_file (path);
  tf_expect_shown ("1 game restored");
  tf_player_close_dialog ("");

  tf_input_press ("Ctrl+l");
  tf_expect_state (TF_ROLE_LIST_ITEM, "* · Classic 4×4", TF_STATE_FOCUSED, TRUE);
  tf_input_press ("Return");
  tf_expect_game (GAME, "LURD");
}

static void
test_saving_elsewhere (void)
{
  g_autofree char *obstacle = play_unsaved ();
  g_autofree char *path = tf_player_build_path ("rescued.db");

  tf_input_press ("Return");
  tf_player_choose_file (path);
  tf_player_await_exit ();

  g_assert_no_errno (g_remove (obstacle));
  restore_and_resume (path);
}

static void
test_backup_on_another_computer (void)
{
  g_autofree char *path = tf_player_build_path ("backup.db");

  tf_player_excuse_leaks ();
  play_and_undo ();
  use_menu ("Back Up Library…");
  tf_player_choose_file (path);
  tf_expect_shown ("Library backed up");
  tf_player_signal (SIGTERM);

  tf_player_start_afresh ();
  tf_player_excuse_leaks ();
  restore_and_resume (path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/saving/resume/quit", test_quit);
  tf_player_add_test ("/saving/resume/terminated", test_terminated);
  tf_player_add_test ("/saving/resume/logged-out", test_logged_out);
  tf_player_add_test ("/saving/resume/killed", test_killed);
  tf_player_add_test ("/saving/best-score", test_best_score);
  tf_player_add_test ("/saving/huge-tiles", test_huge_tiles);
  tf_player_add_test ("/saving/new-game-by-mistake", test_new_game_by_mistake);
  tf_player_add_test ("/saving/quick-answers-to-offers", test_quick_answers_to_offers);
  tf_player_add_test ("/saving/library/damaged", test_damaged_library);
  tf_player_add_test ("/saving/library/newer", test_newer_library);
  tf_player_add_test ("/saving/library/unwritable", test_unwritable_library);
  tf_player_add_test ("/saving/unsaved/closing-asks", test_closing_asks);
  tf_player_add_test ("/saving/unsaved/saving-elsewhere", test_saving_elsewhere);
  tf_player_add_test ("/saving/backup-on-another-computer", test_backup_on_another_computer);

  return g_test_run ();
}
