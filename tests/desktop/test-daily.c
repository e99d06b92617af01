/* The daily challenge's page and reminder. */

#include "tf-challenge.h"
#include "tf-expect.h"
#include "tf-games.h"
#include "tf-player.h"
#include "tf-zones.h"

#define READY "Today’s challenge is ready."

/* The seed of the day in UTC on which the test began. */
static guint64 today;

/* Moves programs that are started from now on to a zone where that day has so many seconds left. */
static void
travel (int seconds_left)
{
  g_autofree char *zone = tf_fixture_zone (today, seconds_left);

  tf_process_setenv ("TZ", zone);
}

static void
launch_at_noon (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  today = tf_challenge_seed (now);
  travel (TF_DAY_SECONDS / 2);
  tf_player_launch (GAME);
}

static void
play_today (const char *moves)
{
  tf_input_press ("Ctrl+d");
  tf_expect_shown ("Daily Challenge · *");
  tf_input_push (moves);
  tf_player_await_idle ();
}

static void
open_page (const char *button)
{
  tf_input_press ("Ctrl+g");
  tf_expect_state (TF_ROLE_BUTTON, button, TF_STATE_FOCUSED, TRUE);
}

static void
expect_focus_on (guint64 seed, const char *rest)
{
  g_autoptr (GDateTime) day = tf_challenge_date (seed);
  g_autofree char *date = g_date_time_format (day, "*%A, %B %-d\n");
  g_autofree char *name = g_strconcat (date, rest, NULL);

  tf_expect_state (TF_ROLE_BUTTON, name, TF_STATE_FOCUSED, TRUE);
}

/* From the page's button. Tab passes the figures and Previous Month. */
static void
enter_calendar (void)
{
  tf_input_press ("Tab Tab Tab");
  expect_focus_on (today, "*");
}

static void
test_today (void)
{
  launch_at_noon ();
  open_page ("Play");
  tf_expect_figure ("Streak", 0);

  tf_input_press ("Return");
  tf_expect_shown ("Daily Challenge · *");
  tf_input_push ("LURD");
  open_page ("Continue");
  tf_expect_figure ("Streak", 1);
  tf_expect_figure ("Longest", 1);

  tf_input_press ("Return");
  tf_expect_gone ("Longest");
  tf_input_push (LOSING_MOVES LOSING_MOVES);
  tf_expect_shown ("Game Over");
  tf_expect_shown ("Streak: 1 day");
  open_page ("Show Result");
}

static void
test_calendar_keys (void)
{
  launch_at_noon ();
  open_page ("Play");
  enter_calendar ();

  tf_input_press ("Right Down Up Left");
  expect_focus_on (tf_challenge_add_days (today, -8), "Not played");
  tf_input_press ("End Page_Up Home");
  expect_focus_on (tf_challenge_add_months (today - today % 100 + 1, -1), "Not played");
  tf_input_press ("Page_Down Page_Down");
  expect_focus_on (today, "Not played");
}

static void
test_past_day (void)
{
  g_autofree char *options = NULL;

  launch_at_noon ();
  play_today ("LURD");
  open_page ("Continue");
  enter_calendar ();
  tf_input_press ("Left Return");

  options = g_strdup_printf ("--seed %" G_GUINT64_FORMAT, tf_challenge_add_days (today, -1));
  tf_expect_game (options, "");
  tf_input_push ("LURD");
  tf_player_relaunch ();

  open_page ("Continue");
  tf_expect_figure ("Played", 2);
  tf_expect_figure ("Streak", 1);
  enter_calendar ();
  tf_input_press ("Left");
  expect_focus_on (tf_challenge_add_days (today, -1), "Unfinished\nScore *\nPlayed on a later day");
}

static void
test_reminder_after_midnight (void)
{
  launch_at_noon ();
  play_today ("LURD");
  tf_player_start_game (GAME);
  tf_expect_absent (READY);

  travel (3);
  tf_player_relaunch ();
  tf_expect_shown (READY);

  tf_player_click ("Dismiss");
  tf_expect_gone (READY);
  tf_player_relaunch ();
  tf_player_await_idle ();
  tf_expect_absent (READY);
}

/* In this font the banner's two buttons differ in baseline, of which GTK 4.8 might complain. */
static void
test_reminder_in_wide_window (void)
{
  tf_player_set_desktop_setting ("gtk-font-name=Cantarell 11");
  tf_player_set_setting ("window-width", "920");
  launch_at_noon ();
  play_today ("LURD");
  tf_player_start_game (GAME);

  travel (0);
  tf_player_relaunch ();
  tf_player_await_idle ();
  tf_player_click ("Play Today’s");
  tf_expect_shown ("Daily Challenge · *");
  tf_expect_absent (READY);
}

static void
test_no_reminder_for_others (void)
{
  launch_at_noon ();
  play_today ("");
  tf_player_start_game (GAME);
  tf_input_push ("LURD");

  travel (0);
  tf_player_relaunch ();
  tf_player_await_idle ();
  tf_expect_absent ("Play Today’s");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/daily/today", test_today);
  tf_player_add_test ("/daily/calendar-keys", test_calendar_keys);
  tf_player_add_test ("/daily/past-day", test_past_day);
  tf_player_add_test ("/daily/reminder-after-midnight", test_reminder_after_midnight);
  tf_player_add_test ("/daily/reminder-in-wide-window", test_reminder_in_wide_window);
  tf_player_add_test ("/daily/no-reminder-for-others", test_no_reminder_for_others);

  return g_test_run ();
}
