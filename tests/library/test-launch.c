/* A long last game loads while the board is blank. */

#include "tf-damage-fixtures.h"

#define LONG_GAME 60000

typedef struct {
  TfRig *rig;
  TfGameId id;
  TfRecord *last;
  TfGameId kept;
} Fixture;

static void
on_game_kept (Fixture *fixture, TfGameId id)
{
  fixture->kept = id;
}

static void
launch (Fixture *fixture)
{
  tf_rig_reopen (fixture->rig);
  g_signal_connect_swapped (fixture->rig->library, "game-kept", G_CALLBACK (on_game_kept), fixture);
  g_assert_true (tf_session_is_blank (fixture->rig->session));
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->rig = tf_rig_new ();
  tf_rig_open (fixture->rig);
  fixture->id = tf_rig_deal (fixture->rig, TF_ROOMY_SIZE, LONG_GAME);
  fixture->last = tf_rig_copy_game (fixture->rig);
  launch (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  tf_record_free (fixture->last);
  tf_rig_free (fixture->rig);
}

static void
assert_resumes (Fixture *fixture)
{
  tf_rig_settle (fixture->rig);
  tf_rig_assert_game (fixture->rig, fixture->last);
  g_assert_cmpint (tf_library_get_current_id (fixture->rig->library), ==, fixture->id);
  g_assert_cmpuint (tf_library_get_best_score (fixture->rig->library), ==,
                    tf_record_get_position (fixture->last)->score);
  g_assert_cmpint (fixture->kept, ==, 0);
  g_assert_cmpint (tf_rig_run_sql (fixture->rig, "SELECT count(*) FROM games"), ==, 1);
}

static void
test_quit_meanwhile (Fixture *fixture, gconstpointer unused)
{
  launch (fixture);
  assert_resumes (fixture);
}

static void
test_pushes_meanwhile (Fixture *fixture, gconstpointer unused)
{
  TfSession *session = fixture->rig->session;
  const TfPosition *expected = tf_record_get_position (fixture->last);
  const TfPosition *position = NULL;

  g_assert_true (tf_board_equal (tf_session_get_preview (session), &expected->board));
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    g_assert_true (tf_session_hold_push (session, direction));
    tf_record_push (fixture->last, direction, 0);
  }
  g_assert_cmpuint (expected->turn, >, LONG_GAME);

  tf_rig_settle (fixture->rig);
  g_assert_null (tf_session_get_preview (session));
  g_assert_false (tf_session_hold_push (session, TF_LEFT));

  launch (fixture);
  tf_rig_settle (fixture->rig);
  position = tf_game_get_position (tf_session_get_game (fixture->rig->session));
  g_assert_cmpuint (position->turn, ==, expected->turn);
  g_assert_true (tf_board_equal (&position->board, &expected->board));
}

static void
test_pushes_go_to_no_other_game (Fixture *fixture, gconstpointer unused)
{
  TfSession *session = fixture->rig->session;

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    g_assert_true (tf_session_hold_push (session, direction));
  tf_session_cancel_load (session);

  tf_rig_settle (fixture->rig);
  g_assert_cmpuint (tf_game_get_position (tf_session_get_game (session))->turn, ==, 0);
}

static void
test_other_game_meanwhile (Fixture *fixture, gconstpointer unused)
{
  TfRig *rig = fixture->rig;
  g_autoptr (TfRecord) other = NULL;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);
  other = tf_rig_copy_game (rig);
  g_assert_cmpint (fixture->kept, ==, fixture->id);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);

  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, other);
  g_assert_true (tf_rig_resume (rig, fixture->id, NULL));
  tf_rig_assert_game (rig, fixture->last);
}

static void
test_cancelled (Fixture *fixture, gconstpointer unused)
{
  tf_session_cancel_load (fixture->rig->session);
  g_assert_false (tf_session_is_blank (fixture->rig->session));
  g_assert_cmpint (fixture->kept, ==, fixture->id);
}

static void
test_failed_load_meanwhile (Fixture *fixture, gconstpointer unused)
{
  g_assert_false (tf_rig_resume (fixture->rig, 1, NULL));
  g_assert_false (tf_session_is_blank (fixture->rig->session));
  g_assert_cmpint (fixture->kept, ==, fixture->id);
}

static void
test_deleted_meanwhile (Fixture *fixture, gconstpointer unused)
{
  tf_library_delete (fixture->rig->library, fixture->id);
  tf_rig_settle (fixture->rig);
  g_assert_cmpuint (tf_rig_count_games (fixture->rig), ==, 0);
  g_assert_cmpint (fixture->kept, ==, 0);
}

static void
test_damaged (Fixture *fixture, gconstpointer unused)
{
  tf_rig_close (fixture->rig);
  tf_rig_run_sql (fixture->rig, "DELETE FROM turns WHERE part = 7");
  launch (fixture);

  while (tf_library_get_notice (fixture->rig->library) == NULL)
    g_main_context_iteration (NULL, TRUE);
  tf_rig_settle (fixture->rig);
  g_assert_false (tf_session_is_blank (fixture->rig->session));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/launch/quit-meanwhile", Fixture, NULL, set_up, test_quit_meanwhile, tear_down);
  g_test_add ("/launch/other-game-meanwhile", Fixture, NULL, set_up, test_other_game_meanwhile,
              tear_down);
  g_test_add ("/launch/pushes-meanwhile", Fixture, NULL, set_up, test_pushes_meanwhile, tear_down);
  g_test_add ("/launch/pushes-go-to-no-other-game", Fixture, NULL, set_up,
              test_pushes_go_to_no_other_game, tear_down);
  g_test_add ("/launch/cancelled", Fixture, NULL, set_up, test_cancelled, tear_down);
  g_test_add ("/launch/failed-load-meanwhile", Fixture, NULL, set_up, test_failed_load_meanwhile,
              tear_down);
  g_test_add ("/launch/deleted-meanwhile", Fixture, NULL, set_up, test_deleted_meanwhile,
              tear_down);
  g_test_add ("/launch/damaged", Fixture, NULL, set_up, test_damaged, tear_down);
  return g_test_run ();
}
