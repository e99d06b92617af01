#include "tf-library-fixtures.h"

#include <signal.h>

static void
test_first_launch (TfRig *rig)
{
  g_assert_true (tf_size_equal (tf_game_get_position (rig->game)->board.size, TF_DEFAULT_SIZE));
  g_assert_false (tf_game_can_undo (rig->game));
  g_assert_true (tf_library_flush (rig->library));
  g_assert_null (tf_library_get_notice (rig->library));
  g_assert_null (tf_library_get_problem (rig->library));
}

static void
assert_resumes (TfRig *rig)
{
  g_autoptr (TfRecord) expected = tf_rig_copy_game (rig);
  const TfGameId id = tf_library_get_current_id (rig->library);

  tf_rig_reopen (rig);
  g_assert_cmpint (tf_library_get_current_id (rig->library), ==, id);
  tf_rig_assert_game (rig, expected);
}

static void
test_resumes_exactly (TfRig *rig)
{
  assert_resumes (rig);

  tf_rig_start (rig, tf_record_new_dealt (TF_EDGE_FEED, (TfSize){ 9, 7 }, G_MAXUINT64), 100);
  tf_game_undo (rig->game);
  tf_game_undo (rig->game);
  tf_game_note_hint (rig->game);
  tf_game_note_autoplay (rig->game);
  assert_resumes (rig);
  g_assert_true (tf_game_can_redo (rig->game));
}

static void
test_huge_tiles (TfRig *rig)
{
  tf_rig_start (rig, tf_fixture_record (TF_CLASSIC, "131072 131072/1099511627776 1099511627776", 1),
                0);
  g_assert_true (tf_game_move (rig->game, TF_LEFT));
  assert_resumes (rig);
}

static void
test_long_game (TfRig *rig)
{
  tf_rig_deal (rig, TF_ROOMY_SIZE, 50000);
  assert_resumes (rig);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 50000);
}

/* Moves replace undone turns on both sides of the edges of stored parts, as the writer runs. */
static void
test_any_mix_of_changes (TfRig *rig)
{
  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);

  for (guint step = 1; step <= 400; step++) {
    const guint length = tf_record_get_length (tf_game_get_record (rig->game));
    const guint back = tf_chance_below (&rig->chance, MIN (length, 400) + 1);
    const guint turn = length - back;

    tf_game_seek (rig->game, step % 7 == 0 ? turn - turn % 256 : turn);
    tf_rig_play (rig, step % 5 == 0 ? step % 3 : tf_chance_below (&rig->chance, 600));
    if (step % 3 == 0)
      tf_library_flush (rig->library);
    if (step % 20 == 0)
      assert_resumes (rig);
  }
}

static void
count (guint *calls)
{
  ++*calls;
}

static void
test_win_is_celebrated_once (TfRig *rig)
{
  guint wins = 0;

  tf_rig_start (rig, tf_fixture_record (TF_CLASSIC, "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", 1), 0);

  for (guint launch = 0; launch < 2; launch++) {
    g_signal_connect_swapped (rig->game, "won", G_CALLBACK (count), &wins);
    g_assert_true (tf_game_move (rig->game, TF_LEFT));
    tf_game_undo (rig->game);
    tf_rig_reopen (rig);
  }

  g_assert_cmpuint (wins, ==, 1);
}

static void
test_going_back (TfRig *rig)
{
  for (guint moves = 0; moves <= 10; moves += 10) {
    const TfGameId id =
        tf_rig_start (rig, tf_fixture_record (TF_EVEN_ODDS, "2 0 0 0/0 0 0 0/0 0 0 8", 5), moves);
    g_autoptr (TfRecord) old = tf_rig_copy_game (rig);

    tf_rig_deal (rig, TF_DEFAULT_SIZE, 3);
    tf_library_flush (rig->library);
    g_assert_true (tf_rig_resume (rig, id, NULL));
    tf_rig_assert_game (rig, old);
    assert_resumes (rig);
  }
}

static void
test_latest_choice_wins (TfRig *rig)
{
  const TfGameId old = tf_rig_deal (rig, TF_DEFAULT_SIZE, 3);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  TfGameId latest = 0;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 3);
  tf_session_load_async (rig->session, tf_retrieval_resume (rig->library, old),
                         tf_fixture_keep_result, &result);
  latest = tf_rig_deal (rig, TF_DEFAULT_SIZE, 3);

  tf_session_load_finish (rig->session, tf_fixture_await (&result), &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (tf_library_get_current_id (rig->library), ==, latest);
}

static void
test_loading_changes_nothing (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 20);
  g_autoptr (TfRecord) while_current = tf_rig_load (rig, id);
  g_autoptr (TfRecord) later = NULL;

  tf_rig_assert_game (rig, while_current);
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 1);
  tf_rig_reopen (rig);

  later = tf_rig_load (rig, id);
  tf_assert_same_record (later, while_current);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 1);
}

static void
test_two_processes_on_one_game (TfRig *rig)
{
  TfRig other = { .folder = rig->folder, .chance = { 99 } };
  g_autoptr (TfRecord) ours = NULL;
  g_autoptr (TfRecord) theirs = NULL;

  tf_rig_deal (rig, TF_ROOMY_SIZE, 300);
  tf_library_flush (rig->library);
  tf_rig_open (&other);

  for (guint round = 0; round < 3; round++) {
    tf_rig_play (rig, 300);
    tf_rig_play (&other, 200);
    g_assert_true (tf_library_flush (rig->library) && tf_library_flush (other.library));
  }

  theirs = tf_rig_load (rig, tf_library_get_current_id (other.library));
  ours = tf_rig_load (&other, tf_library_get_current_id (rig->library));
  tf_rig_assert_game (&other, theirs);
  tf_rig_assert_game (rig, ours);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
  tf_rig_close (&other);
}

static void
play_and_die (const char *folder)
{
  TfRig rig = { g_strdup (folder), g_build_filename (folder, "library.db", NULL) };

  tf_rig_open (&rig);
  tf_rig_deal (&rig, TF_ROOMY_SIZE, 3000);

  /* Neither a flush nor the main loop is needed for the moves to arrive. */
  while (tf_rig_run_sql (&rig, "SELECT max(moves) FROM games") < 3000)
    g_usleep (1000);

  raise (SIGKILL);
}

static void
test_kill (void)
{
  g_autoptr (TfRig) rig = NULL;

  if (g_test_subprocess ())
    play_and_die (g_getenv ("FOLDER_UNDER_TEST"));

  rig = tf_rig_new ();
  tf_rig_open (rig);
  tf_rig_close (rig);
  g_setenv ("FOLDER_UNDER_TEST", rig->folder, TRUE);
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();

  tf_rig_open (rig);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 3000);
  g_assert_true (tf_board_is_won (&tf_game_get_position (rig->game)->board));
  g_assert_cmpuint (tf_library_get_best_score (rig->library), ==,
                    tf_game_get_position (rig->game)->score);
}

static void
test_finalising_saves (TfRig *rig)
{
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 9);
  g_assert_finalize_object (g_steal_pointer (&rig->library));
  g_assert_finalize_object (g_steal_pointer (&rig->session));
  tf_rig_open (rig);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/kill", test_kill);
  tf_rig_add_test ("/library/first-launch", test_first_launch);
  tf_rig_add_test ("/library/resumes-exactly", test_resumes_exactly);
  tf_rig_add_test ("/library/huge-tiles", test_huge_tiles);
  tf_rig_add_test ("/library/long-game", test_long_game);
  tf_rig_add_test ("/library/any-mix-of-changes", test_any_mix_of_changes);
  tf_rig_add_test ("/library/win-is-celebrated-once", test_win_is_celebrated_once);
  tf_rig_add_test ("/library/going-back", test_going_back);
  tf_rig_add_test ("/library/latest-choice-wins", test_latest_choice_wins);
  tf_rig_add_test ("/library/loading-changes-nothing", test_loading_changes_nothing);
  tf_rig_add_test ("/library/two-processes-on-one-game", test_two_processes_on_one_game);
  tf_rig_add_test ("/library/finalising-saves", test_finalising_saves);
  return g_test_run ();
}
