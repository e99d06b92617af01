/* Games and positions that come into the window and go out of it. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

static void
test_open_from_command_line (void)
{
  g_autofree char *path = tf_player_write_game ("a game.2048", SMALL_GAME, "LURD");
  g_autofree char *quoted = g_shell_quote (path);

  tf_player_launch (quoted);
  tf_expect_game (SMALL_GAME, "LURD");
  tf_expect_figure ("Best", 0);
  tf_input_press ("Ctrl+z");
  tf_expect_game (SMALL_GAME, "LUR");

  tf_player_start_game (GAME);
  tf_input_push ("LU");
  tf_screen_catch_up ();

  /* The file has its entry already, which is resumed as it stands. */
  tf_process_run ("twofold %s", quoted);
  tf_expect_game (SMALL_GAME, "LUR");

  tf_player_activate (TF_ROLE_BUTTON, "Go Back*");
  tf_expect_game (GAME, "LU");
}

static void
expect_refusal (const char *path, const char *pattern)
{
  g_autoptr (GSubprocess) game =
      tf_process_start (G_SUBPROCESS_FLAGS_STDERR_PIPE, "twofold '%s'", path);
  g_autofree char *complaint = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (game, NULL, NULL, NULL, &complaint, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (game), ==, 1);
  g_assert_true (g_pattern_match_simple (pattern, complaint));
}

static void
test_bad_file (void)
{
  g_autofree char *path = tf_player_write_file ("<b>&.2048", "2 2\n2 3\n0 0\n");

  tf_player_launch (GAME);
  tf_input_push ("LU");
  expect_refusal ("missing.2048", "twofold: *missing.2048*\n");
  expect_refusal (path, "twofold: <b>&.2048*“3”*\n");

  tf_player_open_dialog ("");
  tf_expect_shown ("*<b>&.2048*“3”*");
  tf_player_close_dialog ("Return");
  tf_input_push ("R");
  tf_expect_game (GAME, "LUR");
}

static void
choose_file (const char *key, const char *path)
{
  tf_input_press (key);
  tf_player_choose_file (path);
  tf_player_close_dialog ("");
}

static void
test_export_and_open (void)
{
  g_autofree char *path = tf_player_build_path ("exported.2048");

  tf_player_excuse_leaks ();
  tf_player_launch (GAME);
  tf_input_push ("LURD");
  choose_file ("Ctrl+e", path);
  tf_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  tf_expect_game (path, "");

  tf_player_start_game (SMALL_GAME);
  choose_file ("Ctrl+o", path);
  tf_expect_game (GAME, "LURD");
}

static void
test_copy_position (void)
{
  g_auto (TfOutcome) outcome = tf_outcome_of (GAME, "LURD");
  g_autofree char *copied = NULL;

  tf_player_excuse_leaks ();
  tf_player_launch (GAME);
  tf_input_press ("Left Up Right Down Ctrl+c");
  tf_screen_catch_up ();
  copied = tf_player_get_clipboard ();
  g_assert_cmpstr (copied, ==, outcome.board);

  tf_input_press ("Ctrl+n Ctrl+v");
  tf_expect_board (outcome.board);
}

static void
paste (const char *type, const char *text)
{
  tf_player_set_clipboard (type, text);
  tf_player_await_idle ();
  tf_input_press ("Ctrl+v");
}

static void
test_paste (void)
{
  g_autofree char *path = tf_player_write_game ("copied.2048", SMALL_GAME, "LURD");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  tf_player_excuse_leaks ();
  tf_player_launch (GAME);

  paste ("UTF8_STRING", " 2 4 8 / 0 0 16\r\n");
  tf_expect_board ("2 4 8/0 0 16");

  paste ("UTF8_STRING", "4x4-1_00000g00O\n");
  tf_expect_board ("4 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0");
  tf_expect_figure ("Score", 4);

  paste ("text/uri-list", uri);
  tf_expect_game (SMALL_GAME, "LURD");

  paste ("UTF8_STRING", "Dear diary");
  tf_player_open_dialog ("");
  tf_expect_shown ("Could Not Open the Game\n\nPasted text*");
  tf_player_close_dialog ("Escape");
  tf_expect_game (SMALL_GAME, "LURD");
}

/* Drags a file or a text from another program's window to the board. */
static void
drop (const char *action, const char *content, const char *expected_board)
{
  const TfArea board = tf_player_locate (TF_ROLE_GRID, "Board");
  const Window game = tf_screen_get_active ();
  g_autoptr (GSubprocess) source = tf_process_start (
      G_SUBPROCESS_FLAGS_NONE, "env GTK_A11Y=none GSK_RENDERER=cairo drag-source %s '%s'", action,
      content);
  const GPid pid = tf_process_get_pid (source);

  tf_wait_until (tf_screen_get_owner (tf_screen_get_active ()) == pid);
  tf_screen_resize (tf_screen_get_active (), 200, 200);
  tf_wait_until (tf_process_is_idle (pid));

  /* The two programs talk at each step, and GTK takes a hasty drag for a click. */
  tf_input_point (50, 50);
  tf_input_hold_button (TRUE);
  for (int step = 1; step <= 3; step++) {
    tf_wait_until (tf_process_is_idle (pid));
    tf_input_point (board.x + step * board.width / 4, board.y + board.height / 2);
  }
  tf_player_await_idle ();
  tf_input_hold_button (FALSE);

  tf_expect_board (expected_board);
  tf_wait_until (g_subprocess_get_identifier (source) == NULL);
  g_subprocess_wait (source, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_status (source), ==, 0);
  tf_wait_until (tf_screen_get_active () == game);
}

static void
test_drop (void)
{
  g_autofree char *path = tf_player_write_game ("dropped.2048", SMALL_GAME, "LURD");
  g_auto (TfOutcome) outcome = tf_outcome_of (SMALL_GAME, "LURD");

  tf_player_excuse_leaks ();
  tf_player_launch (GAME);
  drop ("copy", path, outcome.board);
  drop ("copy", "2 4 8/0 0 16", "2 4 8/0 0 16");
  drop ("move", path, outcome.board);
  drop ("move", "2 4 8/0 0 32", "2 4 8/0 0 32");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/files/command-line", test_open_from_command_line);
  tf_player_add_test ("/files/bad", test_bad_file);
  tf_player_add_test ("/files/export-and-open", test_export_and_open);
  tf_player_add_test ("/files/copy-position", test_copy_position);
  tf_player_add_test ("/files/paste", test_paste);
  tf_player_add_test ("/files/drop", test_drop);

  return g_test_run ();
}
