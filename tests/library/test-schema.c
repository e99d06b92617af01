#include "tf-gnome-import.h"
#include "tf-library-fixtures.h"
#include "tf-reviews.h"

/* Each sample holds the same: a lost 3x3 game, a daily challenge, one score from GNOME 2048, and,
 * as the current game, the sample file of format version 1. Later releases must pass this with the
 * samples as they are. */
static TfRig *
copy_sample (const char *name)
{
  TfRig *rig = tf_rig_new ();
  g_autoptr (GBytes) sample =
      tf_fixture_read_bytes (g_test_get_filename (G_TEST_DIST, "library", "samples", name, NULL));

  g_assert_true (g_file_set_contents (rig->path, g_bytes_get_data (sample, NULL),
                                      (gssize) g_bytes_get_size (sample), NULL));
  return rig;
}

static void
assert_lost_unaided (TfSummary game)
{
  const TfGameResult results[] = { game.info.own, game.info.unaided };

  for (guint i = 0; i < G_N_ELEMENTS (results); i++) {
    g_assert_cmpuint (results[i].score, ==, 212);
    g_assert_cmpuint (results[i].moves, ==, game.length);
    g_assert_cmpuint (tf_rank_value (results[i].tile), ==, 32);
    g_assert_true (results[i].over);
  }
}

static void
assert_holds_everything (TfRig *rig)
{
  g_autofree char *text = tf_fixture_read_file (tf_fixture_sample_path ("version-1.2048"));
  g_autoptr (TfRecord) current = tf_fixture_parse (text);
  g_autoptr (GListModel) history = tf_rig_get_history (rig, TF_HISTORY_BEST_FIRST);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) scores = NULL;

  g_assert_null (tf_library_get_notice (rig->library));
  tf_rig_assert_game (rig, current);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 3);
  assert_lost_unaided (tf_fixture_summary_at (history, 1));

  g_assert_true (tf_rig_resume (rig, tf_fixture_summary_at (history, 0).id, NULL));
  g_assert_cmpint (tf_record_get_info (tf_game_get_record (rig->game))->origin, ==,
                   TF_ORIGIN_DAILY);
  tf_assert_board (&tf_game_get_position (rig->game)->board, "4 4 2 4/8 32 8 2/4 16 64 4/2 4 16 2");

  g_assert_true (tf_rig_resume (rig, tf_fixture_summary_at (history, 1).id, NULL));
  tf_assert_board (&tf_game_get_position (rig->game)->board, "2 8 4/32 16 8/2 4 2");
  g_assert_cmpuint (tf_library_get_best_score (rig->library), ==, 212);
  g_assert_cmpuint (tf_library_get_best_unaided_score (rig->library), ==, 212);

  tf_gnome_import_query_async (rig->library, NULL, tf_fixture_keep_result, &result);
  scores = tf_gnome_import_query_finish (rig->library, tf_fixture_await (&result), NULL);
  g_assert_cmpuint (scores->len, ==, 1);
  g_assert_cmpuint (g_array_index (scores, TfGnomeScore, 0).score, ==, 1304);
}

static TfSummary
get_lost_game (TfRig *rig)
{
  g_autoptr (GListModel) history = tf_rig_get_history (rig, TF_HISTORY_BEST_FIRST);

  return tf_fixture_summary_at (history, 1);
}

static void
test_version_1 (void)
{
  g_autoptr (TfRig) rig = copy_sample ("version-1.db");
  TfSummary game;

  tf_rig_open (rig);
  assert_holds_everything (rig);

  game = get_lost_game (rig);
  g_assert_cmpfloat (game.accuracy, ==, TF_NO_ACCURACY);
  tf_rig_set_accuracy (rig, game.id, &game.position, 0.5);
  tf_rig_reopen (rig);
  g_assert_cmpfloat (get_lost_game (rig).accuracy, ==, 0.5);
}

static void
test_no_room_to_migrate (void)
{
  g_autoptr (TfRig) rig = copy_sample ("version-1.db");

  tf_fixture_limit_file_size (0);
  tf_rig_open (rig);
  assert_holds_everything (rig);
  g_assert_false (tf_library_flush (rig->library));

  tf_fixture_limit_file_size (G_MAXUINT64);
  g_assert_true (tf_library_flush (rig->library));
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 3);
}

static void
test_reviewed_sample (const char *name)
{
  g_autoptr (TfRig) rig = copy_sample (name);

  tf_rig_open (rig);
  assert_holds_everything (rig);
  g_assert_cmpfloat (get_lost_game (rig).accuracy, ==, 0.75);
  g_assert_cmpint (get_lost_game (rig).review, ==, TF_REVIEW_OUTDATED);
}

static void
test_older_help_counts_from_the_start (void)
{
  static const char *const helps[] = { "undos", "hints", "autoplayed" };

  for (guint i = 0; i < G_N_ELEMENTS (helps); i++) {
    g_autoptr (TfRig) rig = copy_sample ("version-2.db");
    const gboolean own = !g_str_equal (helps[i], "autoplayed");
    TfSummary game;

    tf_rig_run_sql (rig, "UPDATE games SET %s = 1", helps[i]);
    tf_rig_open (rig);
    game = get_lost_game (rig);
    g_assert_cmpint (tf_summary_is_own (&game), ==, own);
    g_assert_cmpuint (game.info.own.score, ==, own ? 212 : 0);
    g_assert_cmpuint (game.info.unaided.score, ==, 0);
  }
}

/* From version 3, the daily challenge has a review by the coach and a mistake to practise. */
static void
test_coached_sample (void)
{
  g_autoptr (TfRig) rig = copy_sample ("version-3.db");
  g_autoptr (GListModel) history = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) round = NULL;
  guint n_due = 0;

  tf_rig_open (rig);
  history = tf_rig_get_history (rig, TF_HISTORY_BEST_FIRST);
  g_assert_cmpint (tf_fixture_summary_at (history, 0).review, ==, TF_REVIEW_CURRENT);
  g_assert_cmpuint (tf_fixture_summary_at (history, 0).faults[TF_FAULT_LEAVES_CORNER], ==, 4);

  tf_reviews_find_round_async (rig->library, G_MAXINT, NULL, tf_fixture_keep_result, &result);
  round = tf_reviews_find_round_finish (rig->library, tf_fixture_await (&result), &n_due, NULL);
  g_assert_cmpuint (n_due, ==, 1);
  tf_assert_board (&g_array_index (round, TfPuzzle, 0).board, "0 0 0 0/0 0 2 0/2 0 0 0/0 0 0 0");
}

/* From version 4, the lost game is strict and starred, and the daily challenge was timed and late.
 */
static void
test_strict_sample (void)
{
  g_autoptr (TfRig) rig = copy_sample ("version-4.db");
  g_autoptr (GListModel) history = NULL;

  tf_rig_open (rig);
  history = tf_rig_get_history (rig, TF_HISTORY_BEST_FIRST);
  g_assert_cmpuint (tf_fixture_summary_at (history, 0).info.clock_ms, ==, 65000);
  g_assert_false (tf_fixture_summary_at (history, 0).info.starred);

  g_assert_true (tf_rig_resume (rig, get_lost_game (rig).id, NULL));
  g_assert_false (tf_game_can_undo (rig->game));
  g_assert_true (get_lost_game (rig).info.starred);

  tf_game_set_starred (rig->game, FALSE);
  tf_rig_reopen (rig);
  g_assert_false (tf_game_can_undo (rig->game));
  g_assert_false (get_lost_game (rig).info.starred);

  g_assert_true (tf_rig_resume (rig, tf_fixture_summary_at (history, 0).id, NULL));
  tf_rig_play (rig, 1);
  tf_rig_reopen (rig);
  g_assert_true (tf_record_get_info (tf_game_get_record (rig->game))->late);
}

static TfGameKind
open_with_origin (guint number)
{
  g_autoptr (TfRig) rig = copy_sample ("version-4.db");

  tf_rig_run_sql (rig, "UPDATE games SET origin = %u", number);
  tf_rig_open (rig);
  return tf_record_get_kind (tf_game_get_record (rig->game));
}

/* From version 4 there are two more kinds of game, which are stored by number. */
static void
test_editor_kinds (void)
{
  g_assert_true (open_with_origin (6).tallied);
  g_assert_true (open_with_origin (7).followed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schema/version-1", test_version_1);
  g_test_add_func ("/schema/no-room-to-migrate", test_no_room_to_migrate);
  g_test_add_data_func ("/schema/version-2", "version-2.db", (GTestDataFunc) test_reviewed_sample);
  g_test_add_data_func ("/schema/version-3", "version-3.db", (GTestDataFunc) test_reviewed_sample);
  g_test_add_data_func ("/schema/version-4", "version-4.db", (GTestDataFunc) test_reviewed_sample);
  g_test_add_func ("/schema/strict-sample", test_strict_sample);
  g_test_add_func ("/schema/older-help-counts-from-the-start",
                   test_older_help_counts_from_the_start);
  g_test_add_func ("/schema/editor-kinds", test_editor_kinds);
  g_test_add_func ("/schema/coached-sample", test_coached_sample);
  return g_test_run ();
}
