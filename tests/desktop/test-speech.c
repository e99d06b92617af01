/* What a blind player hears. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"

static void
launch_and_listen (const char *options)
{
  tf_player_launch (options);
  tf_player_listen ();
}

static void
check_key (const char *key, const char *speech)
{
  tf_input_press (key);
  tf_expect_speech (speech);
}

static void
test_moves (void)
{
  launch_and_listen ("");
  tf_player_start_game (GAME);
  tf_expect_speech ("Row 1: * Row 2: Empty, Empty, 2, Empty. * Row 4: *");

  check_key ("Left", "New 2 at row 4, column 1.");
  check_key ("Left", "Blocked.");
  check_key ("Left", "Blocked.");
  check_key ("Up", "Merged 4. New 2 at row 4, column 2.");
  check_key ("Ctrl+z", "Undone.");
}

static void
test_reading (void)
{
  launch_and_listen ("--board '2 16 0/0 0 2048'");

  check_key ("b", "Row 1: 2, 16, Empty. Row 2: Empty, Empty, 2048.");
  check_key ("2", "Row 2: Empty, Empty, 2048.");
  check_key ("2", "Row 2: Empty, Empty, 2048.");
  check_key ("3 0", "Score 0.");
}

static void
test_win (void)
{
  launch_and_listen (NEARLY_WON);
  check_key ("Left", "Merged 2048. New *. You win!");
}

static void
test_game_over (void)
{
  launch_and_listen (NEARLY_OVER);
  check_key ("Right", "New ? at row 4, column 1. Game over. Score 0.");
}

static void
test_review (void)
{
  tf_player_launch (GAME);
  tf_input_press ("Left Up Right Down Ctrl+r");
  tf_expect_shown ("Timeline");
  tf_player_await_idle ();
  tf_input_press ("Home");
  tf_player_listen ();

  check_key ("Right", "Up*Move 2 of 4*");
  check_key ("1", "Row 1: Empty, Empty, Empty, Empty.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/speech/moves", test_moves);
  tf_player_add_test ("/speech/reading", test_reading);
  tf_player_add_test ("/speech/win", test_win);
  tf_player_add_test ("/speech/game-over", test_game_over);
  tf_player_add_test ("/speech/review", test_review);

  return g_test_run ();
}
