/* Lessons, practice across games, and warnings in play. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-lessons.h"
#include "tf-player.h"

static void
test_lesson_is_remembered (void)
{
  tf_player_launch (GAME);
  tf_input_press ("Ctrl+t");
  tf_expect_state (TF_ROLE_LIST_ITEM, tf_lessons[0].title, TF_STATE_FOCUSED, TRUE);
  tf_input_press ("Return");

  for (guint i = 0; i < TF_EXERCISES_PER_LESSON; i++) {
    const TfExercise *exercise = &tf_lessons[0].exercises[i];

    tf_expect_board (exercise->board);
    tf_expect_state (TF_ROLE_BUTTON, "Next", TF_STATE_SENSITIVE, FALSE);
    tf_input_push ((char[]){ exercise->answers[0], '\0' });
    tf_expect_state (TF_ROLE_BUTTON, "Next", TF_STATE_SENSITIVE, TRUE);
    tf_input_press ("n");
  }

  tf_expect_shown ("3 of 3 right at the first try");
  tf_player_relaunch ();
  tf_expect_game (GAME, "");
  tf_input_press ("Ctrl+t");
  tf_expect_state (TF_ROLE_LIST_ITEM, tf_lessons[1].title, TF_STATE_FOCUSED, TRUE);
}

/* The game is never reviewed by hand. */
static void
test_practice_across_games (void)
{
  g_autofree char *board = NULL;

  tf_player_set_setting ("always-hint", "true");
  tf_player_launch (GAME);
  tf_input_push (LOSING_MOVES);
  tf_input_press ("Ctrl+i");
  tf_expect_shown ("Accuracy over Time");
  tf_expect_shown ("Mistakes over Time");

  tf_input_press ("Ctrl+t");
  tf_expect_shown ("* waiting");
  tf_player_click_on (TF_ROLE_LIST_ITEM, "Practise Mistakes*");
  tf_expect_shown ("Find a better move");
  tf_player_await_idle ();
  tf_expect_absent ("*%*");

  board = tf_read_board ();
  tf_input_push ("LURD");
  tf_expect_shown ("* *%");
  tf_input_press ("Ctrl+z");
  tf_expect_board (board);

  while (tf_widget_exists ("Find a better move")) {
    tf_input_press ("n");
    tf_screen_catch_up ();
  }
  tf_expect_shown ("? of * right at the first try");
}

static void
test_warning (void)
{
  static const char game[] = "--seed 1 --board '2 0 0 2/0 0 2 8/16 64 16 8/1024 256 64 32'";

  tf_player_launch (game);
  tf_input_press ("Ctrl+t");
  tf_expect_shown ("Finish a game, *");

  /* Past the lessons, and the practice that has nothing to set. */
  for (guint i = 0; i < TF_N_LESSONS; i++)
    tf_input_press ("Down");
  tf_expect_state (TF_ROLE_LIST_ITEM, "Warn of Mistakes*", TF_STATE_FOCUSED, TRUE);
  tf_input_press ("space");
  tf_player_await_idle ();
  tf_input_press ("Escape");

  tf_input_push ("U");
  tf_expect_shown ("* · Lifts the home row");

  /* GTK 4.22 tells the wrong place for what is centred in a stack, so a click would miss. */
  tf_player_activate (TF_ROLE_BUTTON, "Take It Back");
  tf_expect_game (game, "");
  tf_expect_absent ("* · Lifts the home row");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/learn/lesson-is-remembered", test_lesson_is_remembered);
  tf_player_add_test ("/learn/practice-across-games", test_practice_across_games);
  tf_player_add_test ("/learn/warning", test_warning);

  return g_test_run ();
}
