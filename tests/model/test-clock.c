#include "tf-fixtures.h"
#include "tf-session.h"

#define THINK_MS 300000

/* Each push of LURD LURD is a move in it. */
static TfSession *
create_session (void)
{
  TfSession *session = tf_session_new ();

  tf_session_start (session, tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 1));
  return session;
}

static void
think (TfClock *clock)
{
  tf_clock_stop_at (clock, tf_clock_get_ms (clock) + THINK_MS);
  tf_clock_set_under_way (clock, TRUE);
}

static gboolean
advances (TfClock *clock)
{
  const guint64 before = tf_clock_get_ms (clock);

  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  g_assert_cmpint (tf_clock_get_ms (clock) > before, ==, tf_clock_is_running (clock));
  return tf_clock_is_running (clock);
}

static void
test_when_it_runs (void)
{
  g_autoptr (TfSession) session = create_session ();
  TfGame *game = tf_session_get_game (session);
  TfClock *clock = tf_game_get_clock (game);

  g_assert_false (advances (clock));
  tf_game_move (game, TF_LEFT);
  g_assert_true (advances (clock));
  tf_game_undo (game);
  g_assert_true (advances (clock));

  g_object_set (clock, "on-screen", FALSE, NULL);
  g_assert_false (advances (clock));
  g_object_set (clock, "on-screen", TRUE, NULL);

  tf_clock_set_paused (clock, TRUE);
  g_assert_true (advances (clock));
  g_object_set (clock, "shown", TRUE, "paused", TRUE, NULL);
  g_assert_false (advances (clock));
  g_object_set (clock, "shown", FALSE, NULL);
  g_assert_true (advances (clock));

  g_object_set (clock, "shown", TRUE, "paused", TRUE, NULL);
  tf_game_redo (game);
  g_assert_true (advances (clock));

  tf_session_deal (session, (TfVariant){ TF_CLASSIC, TF_DEFAULT_SIZE });
  g_assert_false (advances (clock));
  g_assert_cmpuint (tf_clock_get_ms (clock), ==, 0);
}

static void
test_undone_time_and_long_thinks_count (void)
{
  g_autoptr (TfSession) session = create_session ();
  TfGame *game = tf_session_get_game (session);
  TfClock *clock = tf_game_get_clock (game);

  tf_game_move (game, TF_LEFT);
  think (clock);
  g_assert_true (tf_game_move (game, TF_UP));
  think (clock);
  tf_game_undo (game);

  /* With the clock held, the move's time is known exactly. */
  g_object_set (clock, "on-screen", FALSE, NULL);
  g_assert_cmpuint (tf_clock_get_ms (clock) / THINK_MS, ==, 2);
  g_assert_true (tf_game_move (game, TF_RIGHT));
  g_assert_cmpuint (tf_game_get_position (game)->elapsed_ms, ==, tf_clock_get_ms (clock));
}

static void
test_ends_with_the_last_move (void)
{
  g_autoptr (TfSession) session = create_session ();
  TfGame *game = tf_session_get_game (session);
  TfClock *clock = tf_game_get_clock (game);

  g_object_set (clock, "shown", TRUE, NULL);
  for (guint push = 0; !tf_game_is_over (game); push++) {
    tf_game_move (game, push % TF_N_DIRECTIONS);
    g_usleep (100);
  }

  g_assert_false (advances (clock));
  g_assert_cmpuint (tf_clock_get_ms (clock), ==, tf_game_get_position (game)->elapsed_ms);
  g_assert_cmpuint (tf_record_get_info (tf_game_get_record (game))->clock_ms, ==, 0);
  tf_game_undo (game);
  g_assert_true (advances (clock));
}

static void
test_only_a_shown_clock_changes_the_record (void)
{
  g_autoptr (TfSession) session = create_session ();
  TfGame *game = tf_session_get_game (session);
  TfClock *clock = tf_game_get_clock (game);
  const TfGameInfo *info = tf_record_get_info (tf_game_get_record (game));

  tf_game_move (game, TF_LEFT);
  think (clock);
  g_object_set (clock, "on-screen", FALSE, NULL);
  g_assert_cmpuint (info->clock_ms, ==, 0);

  g_object_set (clock, "on-screen", TRUE, NULL);
  g_object_set (clock, "shown", TRUE, "paused", TRUE, NULL);
  g_assert_cmpuint (info->clock_ms, ==, tf_clock_get_ms (clock));
}

static void
test_followed_game_is_not_timed (void)
{
  g_autoptr (TfSession) session = tf_session_new ();
  const TfBoard board = tf_fixture_board ("0 2/0 0");
  TfGame *game = tf_session_get_game (session);

  tf_session_start (session, tf_record_new (TF_CLASSIC, 1, &board, 0, TF_ORIGIN_FOLLOWED));
  tf_game_append (game, &(TfTurn){ TF_LEFT, { 1, { { 3, 1 } } } });
  g_assert_false (advances (tf_game_get_clock (game)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/when-it-runs", test_when_it_runs);
  g_test_add_func ("/clock/undone-time-and-long-thinks-count",
                   test_undone_time_and_long_thinks_count);
  g_test_add_func ("/clock/ends-with-the-last-move", test_ends_with_the_last_move);
  g_test_add_func ("/clock/only-a-shown-clock-changes-the-record",
                   test_only_a_shown_clock_changes_the_record);
  g_test_add_func ("/clock/followed-game-is-not-timed", test_followed_game_is_not_timed);
  return g_test_run ();
}
