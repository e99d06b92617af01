/* Stepping through a game, its grades, and trying again. */

#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"

#define LENGTH 148

typedef struct {
  guint turn;
  char played[2];
  char best[2];
} Mistake;

/* The mistakes and blunders of the lost game, as `twofold-cli review` has them. */
static GArray *
list_mistakes (void)
{
  g_autofree char *path = tf_player_write_game ("lost.2048", GAME, LOSING_MOVES);
  g_autofree char *table = tf_process_read ("twofold-cli review '%s'", path);
  g_auto (GStrv) rows = g_strsplit (table, "\n", -1);
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (Mistake));

  for (guint turn = 1; turn <= LENGTH; turn++) {
    g_auto (GStrv) fields = g_strsplit (rows[turn], "\t", -1);
    const Mistake mistake = { turn, { fields[1][0] }, { fields[2][0] } };

    if (g_str_equal (fields[4], "mistake") || g_str_equal (fields[4], "blunder"))
      g_array_append_val (mistakes, mistake);
  }

  g_assert_cmpuint (mistakes->len, >, 0);
  return mistakes;
}

static void
lose_and_review (void)
{
  tf_player_launch (GAME);
  tf_input_push (LOSING_MOVES);
  tf_player_click ("Review");
  tf_expect_shown ("Accuracy *%");
}

static void
expect_move (guint number)
{
  g_autofree char *place = g_strdup_printf ("Move %u of %u · *", number, LENGTH);

  tf_expect_shown (place);
}

static void
expect_board_after (const char *moves)
{
  g_auto (TfOutcome) outcome = tf_outcome_of (GAME, moves);

  tf_expect_board (outcome.board);
}

static void
test_replay (void)
{
  lose_and_review ();

  tf_input_press ("Home Right Right Right Left");
  expect_board_after ("LU");
  expect_move (3);
  tf_player_click ("Next Move");
  expect_board_after ("LUR");

  tf_input_press ("End");
  expect_board_after (LOSING_MOVES);
  tf_input_press ("Left Left Left p");
  expect_board_after (LOSING_MOVES);

  tf_input_press ("Home Ctrl+z Up Escape");
  tf_expect_game (GAME, LOSING_MOVES);
}

static void
test_opens_on_its_conclusion (void)
{
  static const char *const important[] = { "You * time*", "Bad luck caused *",
                                           "Judged by the coach*", "Timeline", "Next Move" };
  g_autoptr (TfWidget) turn = NULL;
  g_autofree char *text = NULL;
  TfArea window;

  lose_and_review ();
  turn = tf_expect_widget (TF_ROLE_LABEL, "The game turned at move *");
  text = tf_widget_get_name (turn);
  expect_move ((guint) g_ascii_strtoull (strrchr (text, ' '), NULL, 10));

  window = tf_screen_locate (tf_screen_get_active ());
  for (guint i = 0; i < G_N_ELEMENTS (important); i++) {
    const TfArea place = tf_player_locate (TF_ROLE_ANY, important[i]);

    g_assert_cmpint (place.y + place.height, <=, window.y + window.height);
  }
}

static int
locate_in_narrow_review (const char *locale, const char *button)
{
  int y = 0;

  tf_player_start_afresh ();
  tf_process_setenv ("LC_ALL", locale);
  tf_player_set_desktop_setting ("gtk-font-name=Cantarell 11");
  tf_player_set_setting ("window-width", "360");
  tf_player_launch (GAME);
  tf_input_push (LOSING_MOVES);
  tf_input_press ("Ctrl+r");
  tf_expect_shown ("*2048: 0*");
  tf_player_await_idle ();

  y = tf_player_locate (TF_ROLE_BUTTON, button).y - tf_screen_locate (tf_screen_get_active ()).y;
  tf_player_signal (SIGTERM);
  return y;
}

/* German wraps, and the board gives way. It does so by a pixel for each of its rows. */
static void
test_long_conclusion (void)
{
  const int english = locate_in_narrow_review ("C.UTF-8", "Next Move");

  g_assert_cmpint (locate_in_narrow_review ("de_DE.UTF-8", "Nächster Zug"), <=, english + 4);
}

static void
test_nothing_at_risk (void)
{
  tf_player_launch ("--seed 1 --size 6x6");
  tf_input_push ("LURDLURD");
  tf_input_press ("Ctrl+r");
  tf_expect_shown ("Nothing was at risk in this game");
  tf_input_press ("Home");
  tf_expect_shown ("Nothing was at risk here.");
  tf_expect_absent ("Accuracy*");
  tf_expect_absent ("Blunder");
}

static void
test_counts_safe_moves (void)
{
  tf_player_launch ("--seed 1 --size 2x5");
  tf_input_push (LOSING_MOVES);
  tf_player_click ("Review");
  tf_expect_shown ("Accuracy *%");
  tf_expect_shown ("Nothing was at risk in * of * moves");
  tf_expect_shown ("Nothing at risk");
  tf_expect_absent ("Ungraded");
}

static void
test_switch_judge (void)
{
  lose_and_review ();

  tf_player_click ("Ask the Solver");
  tf_expect_shown ("Judged by the solver*");
  tf_expect_shown ("Loss: *% · *");
  tf_input_press ("Ctrl+j");
  tf_expect_shown ("Judged by the coach*");
}

static void
test_scrubber (void)
{
  TfArea timeline;

  lose_and_review ();
  timeline = tf_player_locate (TF_ROLE_ANY, "Timeline");
  timeline.x += timeline.width / 2;
  timeline.y += timeline.height / 2;

  tf_input_drag (timeline.x, timeline.y, timeline.width / 2 + 5, 0);
  expect_board_after (LOSING_MOVES);
  tf_input_click (timeline.x, timeline.y);
  tf_expect_shown ("Move 7? of *");
}

static void
test_mistakes (void)
{
  g_autoptr (GArray) mistakes = list_mistakes ();

  lose_and_review ();

  tf_input_press ("End n");
  expect_move (g_array_index (mistakes, Mistake, 0).turn);
  tf_expect_shown ("2048: *% instead of *% · *");
  tf_input_press ("End Shift+n");
  expect_move (g_array_index (mistakes, Mistake, mistakes->len - 1).turn);
}

static void
test_accuracy_is_stored (void)
{
  g_autoptr (TfWidget) headline = NULL;
  g_autofree char *accuracy = NULL;
  g_autofree char *in_history = NULL;

  lose_and_review ();
  headline = tf_expect_widget (TF_ROLE_LABEL, "Accuracy *%");
  accuracy = tf_widget_get_name (headline);
  in_history = g_strconcat ("*Finished · ", accuracy, NULL);

  tf_player_relaunch ();
  tf_input_press ("Ctrl+l");
  tf_expect_shown (in_history);

  /* A finished game in the history opens its review. */
  tf_input_press ("Return");
  tf_expect_shown (accuracy);
}

static void
test_play_from_here (void)
{
  lose_and_review ();

  tf_input_press ("Home Right Right Ctrl+Return");
  tf_expect_shown ("Top Tile");
  tf_expect_game (GAME, "LU");

  tf_input_press ("Left Down Ctrl+l");
  tf_expect_shown ("*Second try*");
  tf_expect_shown ("1448 · Classic 4×4");
  tf_expect_shown ("* · 148 moves · *");
}

static void
test_practise_mistakes (void)
{
  g_autoptr (GArray) mistakes = list_mistakes ();
  g_autofree char *place = g_strdup_printf ("Position 1 of %u", mistakes->len);
  const Mistake *first = &g_array_index (mistakes, Mistake, 0);

  lose_and_review ();
  tf_input_press ("Ctrl+m");
  tf_expect_shown (place);
  tf_input_push (first->played);
  tf_expect_shown ("2048: *% instead of *% · *");
  tf_input_push (first->best);
  tf_expect_shown ("Moved *: Best");

  tf_input_press ("n");
  tf_expect_gone ("Position 1 of *");
  tf_input_press ("Escape Escape");
  tf_expect_game (GAME, LOSING_MOVES);
}

static void
test_leave_while_reviewing (void)
{
  tf_player_launch (GAME);
  tf_input_press ("Ctrl+r");
  tf_expect_shown ("Timeline");
  tf_input_press ("Right End n Ctrl+m Escape");

  tf_input_push (LOSING_MOVES);
  tf_input_press (TEN_TIMES ("Ctrl+r Escape "));
  tf_expect_game (GAME, LOSING_MOVES);
  tf_input_press ("Ctrl+r Ctrl+q");
  tf_player_await_exit ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/review/replay", test_replay);
  tf_player_add_test ("/review/opens-on-its-conclusion", test_opens_on_its_conclusion);
  tf_player_add_test ("/review/long-conclusion", test_long_conclusion);
  tf_player_add_test ("/review/nothing-at-risk", test_nothing_at_risk);
  tf_player_add_test ("/review/counts-safe-moves", test_counts_safe_moves);
  tf_player_add_test ("/review/switch-judge", test_switch_judge);
  tf_player_add_test ("/review/scrubber", test_scrubber);
  tf_player_add_test ("/review/mistakes", test_mistakes);
  tf_player_add_test ("/review/accuracy-is-stored", test_accuracy_is_stored);
  tf_player_add_test ("/review/play-from-here", test_play_from_here);
  tf_player_add_test ("/review/practise-mistakes", test_practise_mistakes);
  tf_player_add_test ("/review/leave", test_leave_while_reviewing);

  return g_test_run ();
}
