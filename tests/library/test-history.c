#include "tf-library-fixtures.h"
#include "tf-library-private.h"

static void
assert_order (TfRig *rig, const TfGameId *ids, guint count)
{
  g_autoptr (GListModel) history = tf_rig_get_history (rig, TF_HISTORY_NEWEST_FIRST);

  g_assert_cmpuint (g_list_model_get_n_items (history), ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpint (tf_fixture_summary_at (history, i).id, ==, ids[i]);
}

static void
test_orders (TfRig *rig)
{
  const TfGameId middling = tf_rig_deal (rig, TF_ROOMY_SIZE, 50);
  const TfGameId best = tf_rig_deal (rig, TF_ROOMY_SIZE, 500);
  const TfGameId worst = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);

  assert_order (rig, (TfGameId[]){ worst, best, middling }, 3);

  /* A move brings an old game to the top. */
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "UPDATE games SET played = played - 60");
  tf_rig_open (rig);
  tf_rig_resume (rig, middling, NULL);
  tf_rig_play (rig, 1);
  assert_order (rig, (TfGameId[]){ middling, worst, best }, 3);
}

static void
test_games_without_a_move (TfRig *rig)
{
  const TfGameId undone = tf_rig_deal (rig, TF_DEFAULT_SIZE, 1);

  tf_game_undo (rig->game);
  for (guint i = 0; i < 10; i++)
    tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);

  assert_order (rig, &undone, 1);
  tf_rig_close (rig);
  g_assert_cmpint (tf_rig_run_sql (rig, "SELECT count(*) FROM games"), ==, 2);
}

static void
test_final_figures (TfRig *rig)
{
  TfRecord *record = tf_record_new_dealt (TF_EVEN_ODDS, (TfSize){ 3, 4 }, 1);
  g_autoptr (GListModel) history = NULL;
  TfPosition on_screen;
  TfSummary summary;

  tf_record_push (record, TF_LEFT, 0);
  tf_record_push (record, TF_RIGHT, 10 * TF_LONGEST_PAUSE_MS);
  tf_rig_start (rig, record, 1);
  tf_game_undo (rig->game);
  tf_game_note_hint (rig->game);
  tf_game_note_hint (rig->game);
  tf_rig_play (rig, G_MAXUINT);
  on_screen = *tf_game_get_position (rig->game);

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  tf_rig_reopen (rig);
  history = tf_rig_get_history (rig, TF_HISTORY_NEWEST_FIRST);
  summary = tf_fixture_summary_at (history, 0);

  tf_assert_same_position (&summary.position, &on_screen);
  g_assert_true (tf_board_is_over (&summary.position.board));
  g_assert_cmpuint (summary.position.play_ms / TF_LONGEST_PAUSE_MS, ==, 1);
  g_assert_true (summary.rules == TF_EVEN_ODDS);
  g_assert_cmpuint (summary.info.undos, ==, 1);
  g_assert_cmpuint (summary.info.hints, ==, 2);
}

static void
test_delete_and_restore (TfRig *rig)
{
  const TfGameId gone = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);
  const TfGameId kept = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  tf_library_delete (rig->library, gone);
  tf_library_delete (rig->library, kept);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 0);

  tf_library_restore (rig->library, kept);
  assert_order (rig, &kept, 1);
  tf_rig_reopen (rig);
  assert_order (rig, &kept, 1);
  g_assert_false (tf_rig_resume (rig, gone, NULL));
  g_assert_cmpint (tf_rig_run_sql (rig, "SELECT count(*) FROM turns"), ==, 1);
}

static void
test_delete_current_game (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 5);
  g_autoptr (TfRecord) deleted = tf_rig_copy_game (rig);

  tf_library_delete (rig->library, id);
  g_assert_false (tf_game_can_undo (rig->game));
  g_assert_true (tf_size_equal (tf_game_get_position (rig->game)->board.size, TF_ROOMY_SIZE));
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 0);

  g_assert_true (tf_rig_resume (rig, id, NULL));
  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, deleted);
  assert_order (rig, &id, 1);
}

static double
get_newest_accuracy (TfRig *rig)
{
  g_autoptr (GListModel) history = tf_rig_get_history (rig, TF_HISTORY_NEWEST_FIRST);

  return tf_fixture_summary_at (history, 0).accuracy;
}

static void
test_accuracy_is_never_stale (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 20);
  const TfPosition reviewed = *tf_game_get_position (rig->game);
  const TfDirection last = tf_record_get_turn (tf_game_get_record (rig->game), 19).direction;

  tf_rig_set_accuracy (rig, id, &reviewed, 0.25);
  tf_game_note_hint (rig->game);
  g_assert_cmpfloat (get_newest_accuracy (rig), ==, 0.25);

  tf_rig_play (rig, 1);
  g_assert_cmpfloat (get_newest_accuracy (rig), ==, TF_NO_ACCURACY);
  tf_game_undo (rig->game);
  g_assert_cmpfloat (get_newest_accuracy (rig), ==, 0.25);

  /* A review that ends late, after the same number of moves has led elsewhere. */
  tf_game_undo (rig->game);
  g_assert_true (tf_game_move (rig->game, (last + 1) % TF_N_DIRECTIONS));
  tf_rig_set_accuracy (rig, id, &reviewed, 0.25);
  g_assert_cmpfloat (get_newest_accuracy (rig), ==, TF_NO_ACCURACY);
}

static void
test_accuracy_of_a_missing_game (TfRig *rig)
{
  tf_rig_set_accuracy (rig, 1, tf_game_get_position (rig->game), 1);
  g_assert_true (tf_library_flush (rig->library));
  g_assert_null (tf_library_get_notice (rig->library));
}

static void
cancel_at_once (sqlite3_stmt *row, GCancellable *cancellable)
{
  g_cancellable_cancel (cancellable);
}

static gboolean
read_for_ever (sqlite3 *db, GCancellable *cancellable, GError **error)
{
  return tf_sql_rows (db,
                      "WITH RECURSIVE endless(n) AS (SELECT 1 UNION ALL SELECT n FROM endless) "
                      "SELECT n FROM endless",
                      NULL, (TfRowFunc) cancel_at_once, cancellable, error);
}

static gboolean
never_read (sqlite3 *db, gpointer unused, GError **error)
{
  g_assert_not_reached ();
}

static void
test_cancelling_stops_a_query (TfRig *rig)
{
  TfStore *store = tf_library_get_store (rig->library);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 1);
  g_assert_false (
      tf_store_read (store, (TfSqlFunc) read_for_ever, cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (tf_store_read (store, never_read, NULL, cancellable, NULL));

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 1);
  g_assert_true (tf_library_flush (rig->library));
  g_assert_null (tf_library_get_notice (rig->library));
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/history/orders", test_orders);
  tf_rig_add_test ("/history/games-without-a-move", test_games_without_a_move);
  tf_rig_add_test ("/history/final-figures", test_final_figures);
  tf_rig_add_test ("/history/delete-and-restore", test_delete_and_restore);
  tf_rig_add_test ("/history/delete-current-game", test_delete_current_game);
  tf_rig_add_test ("/history/accuracy-is-never-stale", test_accuracy_is_never_stale);
  tf_rig_add_test ("/history/accuracy-of-a-missing-game", test_accuracy_of_a_missing_game);
  tf_rig_add_test ("/history/cancelling-stops-a-query", test_cancelling_stops_a_query);
  return g_test_run ();
}
