/* The solver in the window: hints and autoplay. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-wait.h"

#define TOP_PACE "7"
#define HINT_LINE "2048: *% · *"

/* The hint of `twofold-cli hint`: its best move in words, and the chance after that move. */
static const char *
ask_command_line (const char *moves, double *percent)
{
  static const char *const names[] = {
    ['L'] = "Left", ['U'] = "Up", ['R'] = "Right", ['D'] = "Down"
  };
  g_auto (TfOutcome) outcome = tf_outcome_of (GAME, moves);
  g_autofree char *answer =
      tf_process_read ("twofold-cli hint --judge coach --board '%s'", outcome.board);

  *percent = 100 * g_ascii_strtod (answer + strlen ("L:"), NULL);
  return names[(guchar) answer[0]];
}

/* Returns the best move. */
static const char *
expect_hint (const char *moves)
{
  double percent = 0;
  const char *best = ask_command_line (moves, &percent);
  g_autofree char *line = g_strdup_printf ("2048: %.0f%% · *", percent);
  g_autofree char *button = g_strdup_printf ("%s %.0f%%", best, percent);

  tf_expect_shown (line);
  tf_widget_free (tf_expect_widget (TF_ROLE_BUTTON, button));
  return best;
}

static gboolean
has_mapped_weights (void)
{
  g_autofree char *maps = tf_process_read ("cat /proc/%d/maps", tf_player_get_pid ());

  return strstr (maps, ".weights") != NULL;
}

static void
test_hint (void)
{
  double percent = 0;
  g_autofree char *speech =
      g_strdup_printf ("Best move: %s. 2048: *%%. *", ask_command_line ("LURD", &percent));

  tf_player_launch (GAME);
  tf_input_push ("LURD");
  tf_player_await_idle ();
  g_assert_false (has_mapped_weights ());

  tf_player_listen ();
  tf_input_press ("Ctrl+h");
  tf_expect_speech (speech);
  expect_hint ("LURD");
  g_assert_true (has_mapped_weights ());

  tf_input_push ("L");
  tf_expect_absent (HINT_LINE);
  tf_player_click ("Hint");
  expect_hint ("LURDL");

  tf_input_press ("Ctrl+l");
  tf_expect_shown ("*2 hints*");
}

static void
test_click_makes_the_move (void)
{
  static const char *const buttons[] = { "Left *", "Up *", "Right *", "Down *" };
  int x = 0;

  tf_player_launch (GAME);
  tf_input_press ("Ctrl+h");
  expect_hint ("");

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++) {
    const TfArea place = tf_player_locate (TF_ROLE_BUTTON, buttons[i]);

    g_assert_cmpint (place.x, >, x);
    x = place.x;
  }

  tf_player_click ("Left *");
  tf_expect_game (GAME, "L");
}

static void
test_no_stale_hint (void)
{
  tf_player_launch (GAME);

  tf_input_press ("Ctrl+h Left");
  tf_player_await_idle ();
  tf_expect_absent (HINT_LINE);
}

static void
test_always_hint (void)
{
  tf_player_launch (GAME);

  tf_input_press ("Ctrl+Shift+h");
  expect_hint ("");
  tf_input_push ("LURDLURD");
  expect_hint ("LURDLURD");
  tf_input_press ("Ctrl+z");
  expect_hint ("LURDLUR");

  tf_player_relaunch ();
  expect_hint ("LURDLUR");
  tf_input_press ("Ctrl+Shift+h Down");
  tf_player_await_idle ();
  tf_expect_absent (HINT_LINE);
}

static void
test_missing_weights (void)
{
  tf_process_setenv ("TWOFOLD_DATA_DIR", tf_process_getenv ("XDG_DATA_HOME"));
  tf_player_launch (GAME);

  tf_input_press ("Ctrl+h");
  tf_expect_shown ("The solver is weaker*missing*");
  tf_expect_shown ("* 100%");
}

/* Its table is the largest that a test can afford to build. */
static void
test_exact (void)
{
  tf_player_launch ("--board '2 0 0 0/0 0 0 2'");

  tf_input_press ("Ctrl+h");
  tf_expect_shown ("Exact chance of 256: 86% · *");
  tf_expect_gone ("Cancel");
  tf_input_press ("Ctrl+l");
  tf_expect_shown ("*1 hint*");
}

static void
test_exact_when_little_is_left (void)
{
  tf_player_launch ("--board '64 32 16/2 4 4'");
  tf_input_press ("Ctrl+h");
  tf_expect_shown ("Exact chance of 128: ?.?% · *");

  tf_player_start_game ("--board '128 2 64/2 0 32'");
  tf_input_press ("Ctrl+h");
  tf_expect_shown ("Exact play for score · *");
}

/* With larger text, the line is too long for the window. */
static void
test_board_holds_still (void)
{
  TfArea before;
  TfArea after;

  tf_screen_set_text_percent (150);
  tf_player_set_setting ("window-width", "360");
  tf_player_launch ("--board '2 0 0 2/0 0 2 8/16 64 16 8/1024 256 64 32'");
  before = tf_player_locate (TF_ROLE_GRID, "*");

  tf_input_press ("Ctrl+h");
  tf_expect_shown (HINT_LINE);
  after = tf_player_locate (TF_ROLE_GRID, "*");
  g_assert_cmpmem (&after, sizeof after, &before, sizeof before);
}

static void
test_autoplay_on_and_off (void)
{
  g_autofree char *board = NULL;
  guint64 moves = 0;

  tf_player_set_setting ("autoplay-pace", TOP_PACE);
  tf_player_launch (GAME);

  tf_input_press (TEN_TIMES ("p p ") "p");
  tf_wait_until (tf_read_figure ("Moves") >= 20);

  /* A stream of moves left over from an earlier start would play on to the end of the game. */
  tf_input_press ("p");
  tf_player_await_idle ();
  tf_expect_absent ("Game Over");
  moves = tf_read_figure ("Moves");
  board = tf_read_board ();

  tf_player_relaunch ();
  tf_expect_board (board);
  tf_expect_figure ("Best", 0);
  tf_input_press ("Ctrl+z");
  tf_expect_figure ("Moves", moves - 1);
}

static void
test_move_key_takes_over (void)
{
  tf_player_launch (GAME);
  tf_input_press ("p" TEN_TIMES (" minus"));
  tf_expect_shown ("1 move a second");
  tf_input_press (TEN_TIMES ("Shift+plus "));
  tf_expect_shown ("Full speed");

  tf_input_push ("L");
  tf_expect_absent ("Full speed");
  tf_player_await_idle ();
  tf_expect_absent ("Game Over");
}

static void
test_autoplay_to_the_end (void)
{
  tf_player_set_setting ("autoplay-pace", TOP_PACE);
  tf_player_launch (SMALL_GAME);

  tf_player_click ("Autoplay");
  tf_expect_shown ("Game Over");
  tf_expect_absent ("Full speed");
  tf_expect_figure ("Best", 0);
}

static void
test_quit_while_searching (void)
{
  tf_player_set_setting ("autoplay-pace", TOP_PACE);
  tf_player_launch ("--size 9x9");
  tf_input_press ("p");
  tf_wait_until (tf_read_figure ("Moves") > 0);

  tf_player_relaunch ();
  g_assert_cmpuint (tf_read_figure ("Moves"), >, 0);
  tf_expect_absent ("Full speed");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/hints/asked", test_hint);
  tf_player_add_test ("/hints/click-makes-the-move", test_click_makes_the_move);
  tf_player_add_test ("/hints/never-stale", test_no_stale_hint);
  tf_player_add_test ("/hints/always", test_always_hint);
  tf_player_add_test ("/hints/missing-weights", test_missing_weights);
  tf_player_add_test ("/hints/exact", test_exact);
  tf_player_add_test ("/hints/exact/little-left", test_exact_when_little_is_left);
  tf_player_add_test ("/hints/board-holds-still", test_board_holds_still);
  tf_player_add_test ("/autoplay/on-and-off", test_autoplay_on_and_off);
  tf_player_add_test ("/autoplay/move-key-takes-over", test_move_key_takes_over);
  tf_player_add_test ("/autoplay/to-the-end", test_autoplay_to_the_end);
  tf_player_add_test ("/autoplay/quit", test_quit_while_searching);

  return g_test_run ();
}
