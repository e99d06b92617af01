#include "tf-fixtures.h"
#include "tf-session.h"

/* Only a push down moves anything here, and only a push up in the other. */
#define ONLY_DOWN "2 4 2 4/0 0 0 0/0 0 0 0/0 0 0 0"
#define ONLY_UP "0 0 0 0/0 0 0 0/0 0 0 0/2 4 2 4"

typedef struct {
  TfSession *session;
  TfGame *game;
  TfAdvisor *advisor;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer board)
{
  fixture->session = tf_session_new ();
  fixture->game = tf_session_get_game (fixture->session);
  fixture->advisor = tf_session_get_advisor (fixture->session);
  tf_session_start (fixture->session, tf_fixture_record (TF_CLASSIC, board, 1));
  tf_advisor_set_pace (fixture->advisor, TF_ADVISOR_TOP_PACE);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_object_ref (fixture->advisor);
  g_object_ref (fixture->game);
  g_assert_finalize_object (fixture->session);
  g_assert_finalize_object (fixture->advisor);
  g_assert_finalize_object (fixture->game);
}

static const TfGameInfo *
get_info (Fixture *fixture)
{
  return tf_record_get_info (tf_game_get_record (fixture->game));
}

static const TfAdvice *
await_hint (Fixture *fixture)
{
  while (tf_advisor_get_hint (fixture->advisor) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return tf_advisor_get_hint (fixture->advisor);
}

static void
test_hint_counts_once (Fixture *fixture, gconstpointer unused)
{
  for (guint i = 0; i < 3; i++) {
    tf_advisor_ask (fixture->advisor);
    g_assert_cmpuint (await_hint (fixture)->moves[0].direction, ==, TF_DOWN);
  }
  g_assert_cmpuint (get_info (fixture)->hints, ==, 1);

  tf_game_move (fixture->game, TF_DOWN);
  g_assert_null (tf_advisor_get_hint (fixture->advisor));
}

static void
test_stale_answer_is_dropped (Fixture *fixture, gconstpointer unused)
{
  tf_advisor_ask (fixture->advisor);
  tf_session_start (fixture->session, tf_fixture_record (TF_CLASSIC, ONLY_UP, 1));

  /* The only thing that can happen is that the first search ends. */
  while (!g_main_context_iteration (NULL, TRUE))
    continue;
  tf_advisor_ask (fixture->advisor);

  g_assert_cmpuint (await_hint (fixture)->moves[0].direction, ==, TF_UP);
}

static void
test_always_hint (Fixture *fixture, gconstpointer unused)
{
  g_object_set (fixture->advisor, "always-hint", TRUE, NULL);

  for (guint turn = 0; turn < 5; turn++)
    g_assert_true (tf_game_move (fixture->game, await_hint (fixture)->moves[0].direction));

  g_assert_cmpuint (get_info (fixture)->hints, ==, 5);
  g_assert_false (get_info (fixture)->autoplayed);
}

static void
test_unasked_hint_needs_a_move (Fixture *fixture, gconstpointer unused)
{
  g_object_set (fixture->advisor, "always-hint", TRUE, NULL);
  await_hint (fixture);
  g_assert_false (tf_game_move (fixture->game, TF_UP));
  g_assert_cmpuint (get_info (fixture)->hints, ==, 0);

  /* Hiding it does not make it unseen. */
  g_object_set (fixture->advisor, "always-hint", FALSE, NULL);
  g_assert_true (tf_game_move (fixture->game, TF_DOWN));
  g_assert_true (tf_game_move (fixture->game, TF_UP));
  g_assert_cmpuint (get_info (fixture)->hints, ==, 1);
}

static void
test_autoplay_to_the_end (Fixture *fixture, gconstpointer unused)
{
  tf_advisor_set_autoplay (fixture->advisor, TRUE);
  while (tf_advisor_get_autoplay (fixture->advisor))
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (tf_board_is_over (&tf_game_get_position (fixture->game)->board));
  g_assert_true (get_info (fixture)->autoplayed);
  g_assert_cmpuint (get_info (fixture)->hints, ==, 0);
}

static void
test_autoplay_yields (Fixture *fixture, gconstpointer unused)
{
  for (guint i = 0; i <= 10; i++)
    tf_advisor_set_autoplay (fixture->advisor, i % 2 == 0);
  while (tf_game_get_position (fixture->game)->turn < 20)
    g_main_context_iteration (NULL, TRUE);

  tf_game_undo (fixture->game);
  g_assert_false (tf_advisor_get_autoplay (fixture->advisor));

  /* Any move still under way would come before this answer. */
  tf_advisor_ask (fixture->advisor);
  await_hint (fixture);
  g_assert_cmpuint (tf_game_get_position (fixture->game)->turn, ==, 19);
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_missing_network (Fixture *fixture, gconstpointer unused)
{
  guint warnings = 0;

  g_signal_connect_swapped (tf_session_get_worker (fixture->session), "warning", G_CALLBACK (count),
                            &warnings);

  for (guint turn = 0; turn < 2; turn++) {
    tf_advisor_ask (fixture->advisor);
    g_assert_true (tf_game_move (fixture->game, await_hint (fixture)->moves[0].direction));
  }

  g_assert_cmpuint (warnings, ==, 1);
}

int
main (int argc, char **argv)
{
  /* None of this depends on how strong the advice is. */
  g_setenv ("TWOFOLD_DATA_DIR", "/nonexistent", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/advisor/hint-counts-once", Fixture, ONLY_DOWN, set_up, test_hint_counts_once,
              tear_down);
  g_test_add ("/advisor/stale-answer", Fixture, ONLY_DOWN, set_up, test_stale_answer_is_dropped,
              tear_down);
  g_test_add ("/advisor/always-hint", Fixture, ONLY_DOWN, set_up, test_always_hint, tear_down);
  g_test_add ("/advisor/unasked-hint-needs-a-move", Fixture, ONLY_DOWN, set_up,
              test_unasked_hint_needs_a_move, tear_down);
  g_test_add ("/advisor/autoplay-to-the-end", Fixture, "2 0/0 0", set_up, test_autoplay_to_the_end,
              tear_down);
  g_test_add ("/advisor/autoplay-yields", Fixture, ONLY_DOWN, set_up, test_autoplay_yields,
              tear_down);
  g_test_add ("/advisor/missing-network", Fixture, ONLY_DOWN, set_up, test_missing_network,
              tear_down);

  return g_test_run ();
}
