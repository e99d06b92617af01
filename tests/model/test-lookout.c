#include "tf-fixtures.h"
#include "tf-session.h"

/* A push up lifts the full home row, and a push down is safe. */
#define BOARD "2 0 0 2/0 0 2 8/16 64 16 8/1024 256 64 32"

static TfSession *
create_session (void)
{
  const TfBoard board = tf_fixture_board (BOARD);
  TfSession *session = tf_session_new ();

  tf_session_start (session, tf_record_new (TF_CLASSIC, 1, &board, 0, TF_ORIGIN_DEALT));
  g_object_set (tf_session_get_lookout (session), "enabled", TRUE, NULL);
  return session;
}

static void
await_standing (TfGame *game, TfStanding standing)
{
  while (tf_game_get_standing (game) != standing)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_speaks_up_until_the_next_change (void)
{
  g_autoptr (TfSession) session = create_session ();
  TfLookout *lookout = tf_session_get_lookout (session);
  TfGame *game = tf_session_get_game (session);

  tf_game_move (game, TF_UP);
  await_standing (game, TF_STANDING_HELPED);
  g_assert_cmpint (tf_lookout_get_mistake (lookout)->reason.fault, ==, TF_FAULT_LIFTS_HOME_ROW);

  tf_game_undo (game);
  g_assert_null (tf_lookout_get_mistake (lookout));
}

static void
test_silence_is_help_too (void)
{
  g_autoptr (TfSession) session = create_session ();

  tf_game_move (tf_session_get_game (session), TF_DOWN);
  await_standing (tf_session_get_game (session), TF_STANDING_HELPED);
  g_assert_null (tf_lookout_get_mistake (tf_session_get_lookout (session)));
}

static void
test_off_is_silent (void)
{
  g_autoptr (TfSession) session = create_session ();
  TfAdvisor *advisor = tf_session_get_advisor (session);

  g_object_set (tf_session_get_lookout (session), "enabled", FALSE, NULL);
  tf_game_move (tf_session_get_game (session), TF_UP);

  /* A verdict would be asked for before this hint. */
  g_object_set (advisor, "always-hint", TRUE, NULL);
  while (tf_advisor_get_hint (advisor) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (tf_lookout_get_mistake (tf_session_get_lookout (session)));
  g_assert_cmpint (tf_game_get_standing (tf_session_get_game (session)), ==, TF_STANDING_UNAIDED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lookout/speaks-up-until-the-next-change",
                   test_speaks_up_until_the_next_change);
  g_test_add_func ("/lookout/silence-is-help-too", test_silence_is_help_too);
  g_test_add_func ("/lookout/off-is-silent", test_off_is_silent);

  return g_test_run ();
}
