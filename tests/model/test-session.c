#include "tf-fixtures.h"
#include "tf-session.h"

#define SLOW_BOARD "2 2/0 0"
#define QUICK_BOARD "4 4/0 0"

/* Stands for a large file: it is half read until the test lets it go on. */
static TfRecord *
load_slowly (GAsyncQueue *gate, TfLoading *loading, GError **error)
{
  tf_loading_report (1, 2, loading);
  g_async_queue_pop (gate);
  loading->identity.id = 7;
  return tf_fixture_record (TF_CLASSIC, SLOW_BOARD, 1);
}

static TfRecord *
load_board (const char *text, TfLoading *loading, GError **error)
{
  TfBoard board;

  return tf_board_parse (text, &board, error) ? tf_fixture_record (TF_CLASSIC, text, 1) : NULL;
}

typedef struct {
  TfSession *session;
  GAsyncQueue *gate;
  gboolean ended;
  GError *error;
} Fixture;

static void
on_slow_load_ended (TfSession *session, GAsyncResult *result, Fixture *fixture)
{
  tf_session_load_finish (session, result, &fixture->error);
  fixture->ended = TRUE;
}

static double
get_progress (TfSession *session)
{
  gboolean busy = FALSE;
  double progress = 0;

  g_object_get (session, "busy", &busy, "progress", &progress, NULL);
  return busy ? progress : -1;
}

/* Leaves the slow load under way. */
static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->session = tf_session_new ();
  fixture->gate = g_async_queue_new ();
  tf_session_load_async (fixture->session, (TfLoader){ (TfLoadFunc) load_slowly, fixture->gate },
                         (GAsyncReadyCallback) on_slow_load_ended, fixture);

  while (get_progress (fixture->session) != 0.5)
    g_main_context_iteration (NULL, TRUE);
}

static void
let_slow_load_end (Fixture *fixture)
{
  g_async_queue_push (fixture->gate, fixture);
  while (!fixture->ended)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpfloat (get_progress (fixture->session), ==, -1);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_clear_error (&fixture->error);
  g_async_queue_unref (fixture->gate);
  g_object_unref (fixture->session);
}

static const TfBoard *
get_board (Fixture *fixture)
{
  return &tf_game_get_position (tf_session_get_game (fixture->session))->board;
}

static void
test_load (Fixture *fixture, gconstpointer unused)
{
  let_slow_load_end (fixture);

  g_assert_no_error (fixture->error);
  tf_assert_board (get_board (fixture), SLOW_BOARD);
  g_assert_cmpint (tf_session_get_identity (fixture->session)->id, ==, 7);
}

static void
test_later_start_wins (Fixture *fixture, gconstpointer unused)
{
  tf_session_start (fixture->session, tf_fixture_record (TF_CLASSIC, QUICK_BOARD, 1));
  let_slow_load_end (fixture);

  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  tf_assert_board (get_board (fixture), QUICK_BOARD);
  g_assert_cmpint (tf_session_get_identity (fixture->session)->id, ==, 0);
}

static void
test_later_load_wins (Fixture *fixture, gconstpointer unused)
{
  tf_session_load_async (fixture->session,
                         (TfLoader){ (TfLoadFunc) load_board, g_strdup (QUICK_BOARD), g_free },
                         NULL, NULL);
  while (tf_board_highest (get_board (fixture)) == 0)
    g_main_context_iteration (NULL, TRUE);
  let_slow_load_end (fixture);

  g_assert_error (fixture->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  tf_assert_board (get_board (fixture), QUICK_BOARD);
}

static void
test_blank_board_is_inert (Fixture *fixture, gconstpointer unused)
{
  TfAdvisor *advisor = tf_session_get_advisor (fixture->session);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    g_assert_false (tf_game_move (tf_session_get_game (fixture->session), direction));
  tf_advisor_set_autoplay (advisor, TRUE);
  g_assert_false (tf_advisor_get_autoplay (advisor));

  tf_session_cancel_load (fixture->session);
  let_slow_load_end (fixture);
  g_assert_cmpuint (tf_board_highest (get_board (fixture)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/session/load", Fixture, NULL, set_up, test_load, tear_down);
  g_test_add ("/session/later-start-wins", Fixture, NULL, set_up, test_later_start_wins, tear_down);
  g_test_add ("/session/later-load-wins", Fixture, NULL, set_up, test_later_load_wins, tear_down);
  g_test_add ("/session/blank-board-is-inert", Fixture, NULL, set_up, test_blank_board_is_inert,
              tear_down);

  return g_test_run ();
}
