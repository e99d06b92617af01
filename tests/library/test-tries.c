#include "tf-library-fixtures.h"
#include "tf-tries.h"

/* A push left makes the next tile, and one down does not. */
#define PAST_THE_GOAL "2048 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 0"

static void
keep_result (GObject *library, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
assert_earlier (TfRig *rig, guint made, guint tries)
{
  g_autoptr (GAsyncResult) result = NULL;
  TfTally tally = { 0 };

  tf_tries_count_async (rig->library, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (tf_tries_count_finish (rig->library, result, &tally, NULL));
  g_assert_cmpuint (tally.made, ==, made);
  g_assert_cmpuint (tally.tries, ==, tries);
}

static void
play (TfRig *rig, const TfRules *rules, TfOrigin origin, TfDirection direction)
{
  const TfBoard board = tf_fixture_board (PAST_THE_GOAL);

  tf_session_set_up (rig->session, rules, &board, origin);
  g_assert_false (tf_session_can_retry (rig->session));
  g_assert_true (tf_game_move (rig->game, direction));
}

static void
test_tally (TfRig *rig)
{
  TfGameId won = 0;

  /* Neither is a try at the position. */
  play (rig, TF_EVEN_ODDS, TF_ORIGIN_TRY, TF_LEFT);
  play (rig, TF_CLASSIC, TF_ORIGIN_IMPORTED, TF_LEFT);
  g_assert_false (tf_session_can_retry (rig->session));

  play (rig, TF_CLASSIC, TF_ORIGIN_TYPED, TF_DOWN);
  g_assert_true (tf_session_can_retry (rig->session));
  tf_session_retry (rig->session);
  g_assert_cmpuint (tf_record_get_kind (tf_game_get_record (rig->game)).goal, ==, 12);
  g_assert_cmpuint (tf_tally_with ((TfTally){ 0 }, tf_game_get_record (rig->game)).tries, ==, 0);
  assert_earlier (rig, 0, 1);

  tf_game_move (rig->game, TF_LEFT);
  tf_game_undo (rig->game);
  g_assert_cmpuint (tf_tally_with ((TfTally){ 0 }, tf_game_get_record (rig->game)).made, ==, 1);
  won = tf_library_get_current_id (rig->library);

  /* This one never has a move. */
  tf_session_retry (rig->session);
  play (rig, TF_CLASSIC, TF_ORIGIN_TRY, TF_DOWN);
  assert_earlier (rig, 1, 2);

  tf_rig_reopen (rig);
  assert_earlier (rig, 1, 2);
  g_assert_cmpuint (tf_library_get_best_score (rig->library), ==, 0);
  tf_library_delete (rig->library, won);
  assert_earlier (rig, 0, 1);
}

static void
test_fresh_tiles (TfRig *rig)
{
  guint64 seed = 0;

  play (rig, TF_CLASSIC, TF_ORIGIN_TRY, TF_DOWN);
  seed = tf_record_get_seed (tf_game_get_record (rig->game));
  tf_session_retry (rig->session);

  tf_assert_board (&tf_game_get_position (rig->game)->board, PAST_THE_GOAL);
  g_assert_cmpuint (tf_record_get_seed (tf_game_get_record (rig->game)), !=, seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/tries/tally", test_tally);
  tf_rig_add_test ("/tries/fresh-tiles", test_fresh_tiles);

  return g_test_run ();
}
