/* No ordinary key loses a game, or makes two of one. */

#include "tf-library-fixtures.h"

#define BOARD "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4"
#define FILE_TEXT "twofold-game 1\nrules classic\nseed 5\nboard " BOARD "\nturns\nL 2@2,2\nend\n"

static void
test_cut_line_stays (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_ROOMY_SIZE, 300);
  const TfPosition end = *tf_game_get_position (rig->game);
  g_autoptr (GListModel) history = NULL;

  tf_rig_cut (rig, 150);
  tf_rig_cut (rig, TF_FEW_MOVES);
  tf_rig_reopen (rig);
  g_assert_cmpint (tf_library_get_current_id (rig->library), ==, id);

  history = tf_rig_get_history (rig, TF_HISTORY_BEST_FIRST);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 2);
  g_assert_true (tf_rig_resume (rig, tf_fixture_summary_at (history, 0).id, NULL));
  tf_assert_same_position (tf_game_get_position (rig->game), &end);
}

static void
test_same_push_is_a_redo (TfRig *rig)
{
  tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
  tf_rig_undo (rig, 50);
  tf_game_move (rig->game, tf_record_get_turn (tf_game_get_record (rig->game), 50).direction);
  tf_rig_reopen (rig);

  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 51);
  g_assert_cmpuint (tf_record_get_length (tf_game_get_record (rig->game)), ==, 100);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 1);
}

static void
test_game_from_outside_needs_no_move (TfRig *rig)
{
  const TfGameId pasted = tf_rig_start (rig, tf_fixture_parse (BOARD), 0);

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  tf_rig_reopen (rig);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 1);
  g_assert_true (tf_rig_resume (rig, pasted, NULL));
}

static TfRecord *
parse (const char *text, TfLoading *loading, GError **error)
{
  return tf_fixture_parse (text);
}

static TfGameId
open_text (TfRig *rig, const char *text)
{
  const TfLoader outside = { (TfLoadFunc) parse, g_strdup (text), g_free };

  g_assert_true (tf_rig_choose (rig, tf_retrieval_open_once (rig->library, outside), NULL));
  return tf_library_get_current_id (rig->library);
}

static void
test_file_makes_one_entry (TfRig *rig)
{
  const TfGameId id = open_text (rig, FILE_TEXT);

  g_assert_cmpint (open_text (rig, FILE_TEXT), ==, id);
  tf_rig_play (rig, 5);
  g_assert_cmpint (open_text (rig, BOARD), !=, id);
  tf_rig_reopen (rig);
  g_assert_cmpint (open_text (rig, FILE_TEXT), ==, id);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 6);

  tf_library_delete (rig->library, id);
  open_text (rig, FILE_TEXT);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 1);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
}

static guint64
get_seed (TfRig *rig)
{
  return tf_record_get_seed (tf_game_get_record (rig->game));
}

static void
test_fresh_seeds (TfRig *rig)
{
  const TfGameId id = open_text (rig, BOARD);
  const guint64 seed = get_seed (rig);

  g_assert_cmpint (open_text (rig, BOARD), ==, id);
  tf_rig_play (rig, 5);
  g_assert_cmpint (open_text (rig, BOARD), !=, id);
  g_assert_cmpuint (get_seed (rig), !=, seed);

  g_assert_true (tf_rig_choose (rig, tf_retrieval_branch (rig->library, id, 2), NULL));
  g_assert_cmpuint (get_seed (rig), !=, seed);

  open_text (rig, FILE_TEXT);
  g_assert_cmpuint (get_seed (rig), ==, 5);
}

static void
test_every_deletion_can_be_undone (TfRig *rig)
{
  TfRig other = { .folder = rig->folder };
  TfGameId ids[4];
  gboolean can_restore = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++) {
    ids[i] = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);
    tf_library_delete (rig->library, ids[i]);
  }
  tf_library_flush (rig->library);
  tf_rig_open (&other);
  tf_rig_close (&other);

  g_assert_true (tf_rig_resume (rig, ids[3], NULL));
  tf_library_restore (rig->library, ids[1]);
  g_assert_cmpint (tf_library_restore_latest (rig->library), ==, ids[2]);
  g_object_get (rig->library, "can-restore", &can_restore, NULL);
  g_assert_true (can_restore);
  g_assert_cmpint (tf_library_restore_latest (rig->library), ==, ids[0]);
  g_assert_cmpint (tf_library_restore_latest (rig->library), ==, 0);

  tf_rig_reopen (rig);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/keeping/cut-line-stays", test_cut_line_stays);
  tf_rig_add_test ("/keeping/same-push-is-a-redo", test_same_push_is_a_redo);
  tf_rig_add_test ("/keeping/game-from-outside-needs-no-move",
                   test_game_from_outside_needs_no_move);
  tf_rig_add_test ("/keeping/file-makes-one-entry", test_file_makes_one_entry);
  tf_rig_add_test ("/keeping/fresh-seeds", test_fresh_seeds);
  tf_rig_add_test ("/keeping/every-deletion-can-be-undone", test_every_deletion_can_be_undone);
  return g_test_run ();
}
