/* Hints, warnings and autoplay while a small board is solved. Each test has an empty cache. */

#include "tf-exact.h"
#include "tf-fixtures.h"
#include "tf-session.h"

/* The smallest board that takes time to solve. */
#define SIZE ((TfSize){ 2, 4 })

/* A push up ends the game, and a merge does not. */
#define RISKY "2 32 8 0/8 4 16 16"

static TfSession *
create_session (const char *text)
{
  const TfBoard board = tf_fixture_board (text);
  TfSession *session = tf_session_new ();

  tf_session_start (session, tf_record_new (TF_CLASSIC, 1, &board, 0, TF_ORIGIN_DEALT));
  return session;
}

static const TfAdvice *
await_hint (TfAdvisor *advisor)
{
  while (tf_advisor_get_hint (advisor) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return tf_advisor_get_hint (advisor);
}

static void
await_work (TfTableMaker *maker)
{
  while (!tf_table_maker_is_busy (maker))
    g_main_context_iteration (NULL, TRUE);
}

/* Its task holds it for as long as that waits for the table. */
static void
assert_work_ends (TfSession *session)
{
  TfTableMaker *maker = tf_advisor_get_table_maker (tf_session_get_advisor (session));

  g_assert_false (tf_table_maker_is_busy (maker));
  while (g_atomic_int_get (&G_OBJECT (maker)->ref_count) > 1)
    g_main_context_iteration (NULL, FALSE);

  g_assert_true (tf_exact_is_awaited (TF_CLASSIC, SIZE));
}

static void
test_hint_becomes_exact (void)
{
  g_autoptr (TfSession) session = create_session (RISKY);
  TfAdvisor *advisor = tf_session_get_advisor (session);
  TfLookout *lookout = tf_session_get_lookout (session);
  TfGame *game = tf_session_get_game (session);

  /* The lookout starts the work, which goes on through moves. It says nothing meanwhile. */
  g_object_set (lookout, "enabled", TRUE, NULL);
  g_assert_true (tf_game_move (game, TF_UP));
  await_work (tf_advisor_get_table_maker (advisor));
  g_assert_null (tf_lookout_get_mistake (lookout));
  g_assert_cmpint (tf_game_get_standing (game), ==, TF_STANDING_UNAIDED);

  tf_game_undo (game);
  tf_advisor_ask (advisor);
  g_assert_cmpint (await_hint (advisor)->basis, !=, TF_BASIS_TABLE);
  while (tf_advisor_get_hint (advisor)->basis != TF_BASIS_TABLE)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (tf_table_maker_is_busy (tf_advisor_get_table_maker (advisor)));
  g_assert_cmpuint (tf_record_get_info (tf_game_get_record (game))->hints, ==, 1);

  g_assert_true (tf_game_move (game, TF_UP));
  while (tf_lookout_get_mistake (lookout) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (tf_lookout_get_mistake (lookout)->advice.basis, ==, TF_BASIS_TABLE);
}

static void
test_stopping (void)
{
  g_autoptr (TfSession) session = create_session ("2 0 0 0/0 0 0 2");
  TfAdvisor *advisor = tf_session_get_advisor (session);
  TfGame *game = tf_session_get_game (session);

  tf_advisor_set_autoplay (advisor, TRUE);
  await_work (tf_advisor_get_table_maker (advisor));
  g_assert_cmpuint (tf_game_get_position (game)->turn, ==, 0);

  tf_advisor_stop_solving (advisor);
  g_assert_false (tf_advisor_get_autoplay (advisor));

  /* Standing hints go on as estimates, and do not start it again. */
  g_object_set (advisor, "always-hint", TRUE, NULL);
  g_assert_true (tf_game_move (game, await_hint (advisor)->moves[0].direction));
  g_assert_cmpint (await_hint (advisor)->basis, !=, TF_BASIS_TABLE);
  assert_work_ends (session);

  /* Asking does, and another kind of game ends it. */
  tf_advisor_ask (advisor);
  await_work (tf_advisor_get_table_maker (advisor));
  tf_session_deal (session, (TfVariant){ TF_CLASSIC, { 2, 5 } });
  await_hint (advisor);
  assert_work_ends (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/table-maker/stopping", test_stopping);
  g_test_add_func ("/table-maker/hint-becomes-exact", test_hint_becomes_exact);

  return g_test_run ();
}
