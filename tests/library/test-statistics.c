#include "tf-library-fixtures.h"

/* Plays a game of one move, left, that counts as if it had been dealt and played for a while. */
static TfGameId
merge_once (TfRig *rig, const TfRules *rules, const char *board)
{
  TfRecord *record = tf_fixture_record (rules, board, 1);

  tf_record_edit_info (record)->origin = TF_ORIGIN_DEALT;
  tf_record_edit_info (record)->own.moves = TF_FEW_MOVES + 1;
  tf_record_edit_info (record)->unaided.moves = TF_FEW_MOVES + 1;
  tf_session_start (rig->session, record);
  g_assert_true (tf_game_move (rig->game, TF_LEFT));
  return tf_library_get_current_id (rig->library);
}

static void
test_figures (TfRig *rig)
{
  static const double scores[] = { 8, 32, 8, 16 };
  g_autoptr (GPtrArray) variants = NULL;
  const TfStatistics *statistics = NULL;
  TfGameId reviewed = 0;

  merge_once (rig, TF_CLASSIC, "4 4/0 0");
  merge_once (rig, TF_CLASSIC, "16 16/0 0");
  merge_once (rig, TF_CLASSIC, "4 4/0 0");
  reviewed = merge_once (rig, TF_CLASSIC, "4 4/4 4");
  tf_rig_set_accuracy (rig, reviewed, tf_game_get_position (rig->game), 0);

  variants = tf_rig_get_statistics (rig, TF_STATISTICS_ALL_GAMES);
  statistics = g_ptr_array_index (variants, 0);
  g_assert_cmpuint (statistics->games, ==, 4);
  g_assert_cmpuint (statistics->wins, ==, 1);
  g_assert_cmpuint (statistics->best, ==, 32);
  g_assert_cmpfloat_with_epsilon (statistics->mean, 16, 1e-9);
  g_assert_cmpuint (statistics->highest_tiles[3], ==, 3);
  g_assert_cmpuint (statistics->highest_tiles[5], ==, 1);
  g_assert_cmpuint (statistics->accuracies->len, ==, 1);
  g_assert_cmpfloat (g_array_index (statistics->accuracies, TfSample, 0).value, ==, 0);

  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    g_assert_cmpfloat (g_array_index (statistics->scores, TfSample, i).value, ==, scores[i]);
}

static void
test_variants_apart (TfRig *rig)
{
  static const guint64 bests[] = { 16, 8, 4 };
  g_autoptr (GPtrArray) variants = NULL;

  merge_once (rig, TF_EDGE_FEED, "2 2/0 0");
  merge_once (rig, TF_CLASSIC, "4 4/0 0/0 0");
  merge_once (rig, TF_CLASSIC, "8 8 0/0 0 0");

  variants = tf_rig_get_statistics (rig, TF_STATISTICS_ALL_GAMES);
  g_assert_cmpuint (variants->len, ==, G_N_ELEMENTS (bests));
  for (guint i = 0; i < G_N_ELEMENTS (bests); i++) {
    const TfStatistics *statistics = g_ptr_array_index (variants, i);

    g_assert_cmpuint (statistics->games, ==, 1);
    g_assert_cmpuint (statistics->best, ==, bests[i]);
  }
}

static void
assert_counted (TfRig *rig, TfStatisticsScope scope, guint games, guint64 best)
{
  g_autoptr (GPtrArray) variants = tf_rig_get_statistics (rig, scope);
  const TfStatistics *statistics = g_ptr_array_index (variants, 0);

  g_assert_cmpuint (statistics->games, ==, games);
  g_assert_cmpuint (statistics->best, ==, best);
}

static void
test_which_games_count (TfRig *rig)
{
  merge_once (rig, TF_CLASSIC, "2 2/0 0");
  merge_once (rig, TF_CLASSIC, "4 4/0 0");
  tf_game_note_hint (rig->game);
  merge_once (rig, TF_CLASSIC, "8 8/0 0");
  tf_game_undo (rig->game);
  tf_rig_deal (rig, (TfSize){ 2, 2 }, 0);
  tf_game_note_autoplay (rig->game);
  tf_rig_play (rig, G_MAXUINT);
  tf_library_delete (rig->library, merge_once (rig, TF_CLASSIC, "2 2/0 0"));
  tf_rig_start (rig, tf_fixture_record (TF_CLASSIC, "64 64/64 64", 1), 1);

  assert_counted (rig, TF_STATISTICS_ALL_GAMES, 3, 16);
  /* The help came after the moves. */
  assert_counted (rig, TF_STATISTICS_WITHOUT_HELP, 3, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/statistics/figures", test_figures);
  tf_rig_add_test ("/statistics/variants-apart", test_variants_apart);
  tf_rig_add_test ("/statistics/which-games-count", test_which_games_count);
  return g_test_run ();
}
