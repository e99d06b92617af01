/* A result is a fact that later keys do not take away. */

#include "tf-library-fixtures.h"

static TfStanding
get_standing (TfRig *rig)
{
  TfStanding standing = TF_STANDING_NEVER;

  g_object_get (rig->game, "standing", &standing, NULL);
  return standing;
}

static guint64
get_score (TfRig *rig)
{
  return tf_game_get_position (rig->game)->score;
}

static void
autoplay (TfRig *rig, guint moves)
{
  for (guint i = 0; i < moves; i++) {
    tf_game_note_autoplay (rig->game);
    tf_rig_play (rig, 1);
  }
}

static void
assert_only_game (TfRig *rig, TfStatisticsScope scope, guint64 score, guint wins, guint losses)
{
  g_autoptr (GPtrArray) variants = tf_rig_get_statistics (rig, scope);
  const TfStatistics *statistics = NULL;
  guint64 best = 0;

  g_assert_cmpuint (variants->len, ==, 1);
  statistics = g_ptr_array_index (variants, 0);
  g_assert_cmpuint (statistics->games, ==, 1);
  g_assert_cmpfloat (statistics->mean, ==, (double) score);
  g_assert_cmpuint (statistics->wins, ==, wins);
  g_assert_cmpuint (statistics->losses, ==, losses);

  g_object_get (rig->library,
                scope == TF_STATISTICS_ALL_GAMES ? "best-score" : "best-unaided-score", &best,
                NULL);
  g_assert_cmpuint (best, ==, score);
  g_assert_cmpuint (statistics->best, ==, score);
}

static void
test_clean_win_stays (TfRig *rig)
{
  guint64 clean = 0;

  tf_rig_deal (rig, TF_ROOMY_SIZE, 3000);
  clean = get_score (rig);
  g_assert_cmpint (get_standing (rig), ==, TF_STANDING_UNAIDED);

  autoplay (rig, 50);
  tf_rig_reopen (rig);
  assert_only_game (rig, TF_STATISTICS_ALL_GAMES, clean, 1, 0);

  tf_rig_undo (rig, 3000);
  tf_rig_reopen (rig);
  assert_only_game (rig, TF_STATISTICS_ALL_GAMES, clean, 1, 0);
  assert_only_game (rig, TF_STATISTICS_WITHOUT_HELP, clean, 1, 0);
}

static void
test_help_ends_the_unaided_result (TfRig *rig)
{
  guint64 clean = 0;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 30);
  clean = get_score (rig);
  tf_game_note_hint (rig->game);
  g_assert_cmpint (get_standing (rig), ==, TF_STANDING_HELPED);
  tf_rig_play (rig, G_MAXUINT);

  tf_rig_reopen (rig);
  assert_only_game (rig, TF_STATISTICS_ALL_GAMES, get_score (rig), 0, 1);
  assert_only_game (rig, TF_STATISTICS_WITHOUT_HELP, clean, 0, 0);
}

/* One of the four pushes is the very move that the computer made. */
static void
test_stray_autoplay (void)
{
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    g_autoptr (TfRig) rig = tf_rig_new ();

    tf_rig_open (rig);
    tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
    autoplay (rig, 3);
    tf_rig_reopen (rig);
    tf_rig_undo (rig, 2);
    g_assert_cmpint (get_standing (rig), ==, TF_STANDING_COMPUTER);
    tf_rig_undo (rig, 1);
    g_assert_cmpint (get_standing (rig), ==, TF_STANDING_HELPED);

    tf_rig_reopen (rig);
    g_assert_true (tf_game_move (rig->game, direction));
    g_assert_cmpint (get_standing (rig), ==, TF_STANDING_HELPED);
    tf_rig_play (rig, 100);
    assert_only_game (rig, TF_STATISTICS_ALL_GAMES, get_score (rig), 0, 0);
  }
}

static void
test_redone_autoplay_is_not_own (TfRig *rig)
{
  guint64 own = 0;

  tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
  autoplay (rig, 50);
  tf_rig_undo (rig, 50);
  tf_game_move (rig->game, tf_record_get_turn (tf_game_get_record (rig->game), 100).direction);
  own = get_score (rig);

  while (tf_game_redo (rig->game))
    g_assert_cmpint (get_standing (rig), ==, TF_STANDING_COMPUTER);
  tf_rig_play (rig, 10);
  assert_only_game (rig, TF_STATISTICS_ALL_GAMES, own, 0, 0);
}

static void
test_abandoned_starts (TfRig *rig)
{
  tf_rig_deal (rig, TF_DEFAULT_SIZE, TF_FEW_MOVES);
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 1);
  tf_rig_start (rig, tf_fixture_record (TF_CLASSIC, "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", 1), 50);
  g_assert_cmpint (get_standing (rig), ==, TF_STANDING_NEVER);

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 40);
  assert_only_game (rig, TF_STATISTICS_ALL_GAMES, get_score (rig), 0, 0);
}

static void
test_cut_line_counts_once (TfRig *rig)
{
  guint64 lost = 0;

  tf_rig_deal (rig, TF_DEFAULT_SIZE, G_MAXUINT);
  lost = get_score (rig);
  tf_rig_cut (rig, 40);
  tf_rig_reopen (rig);

  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
  assert_only_game (rig, TF_STATISTICS_ALL_GAMES, lost, 0, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/results/clean-win-stays", test_clean_win_stays);
  tf_rig_add_test ("/results/help-ends-the-unaided-result", test_help_ends_the_unaided_result);
  g_test_add_func ("/results/stray-autoplay", test_stray_autoplay);
  tf_rig_add_test ("/results/redone-autoplay-is-not-own", test_redone_autoplay_is_not_own);
  tf_rig_add_test ("/results/abandoned-starts", test_abandoned_starts);
  tf_rig_add_test ("/results/cut-line-counts-once", test_cut_line_counts_once);
  return g_test_run ();
}
