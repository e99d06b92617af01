#include "tf-library-fixtures.h"
#include "tf-milestones.h"

static void
count (guint *times)
{
  (*times)++;
}

static TfMilestones *
watch (TfRig *rig, const char *signal, guint *times)
{
  TfMilestones *milestones = tf_milestones_new (rig->game, rig->library);

  g_signal_connect_swapped (milestones, signal, G_CALLBACK (count), times);
  return milestones;
}

static TfRank
get_highest (TfRig *rig)
{
  return tf_board_highest (&tf_game_get_position (rig->game)->board);
}

static void
play_to (TfRig *rig, TfRank tile)
{
  while (get_highest (rig) < tile)
    tf_rig_play (rig, 1);
}

static void
await_first_tile (TfMilestones *milestones, TfRank tile)
{
  while (tf_milestones_get_first_tile (milestones) != tile)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_best (TfRig *rig)
{
  guint times = 0;
  g_autoptr (TfMilestones) milestones = watch (rig, "best-beaten", &times);
  TfGameId leader = 0;

  /* A first game has nothing to beat. */
  tf_rig_deal (rig, TF_ROOMY_SIZE, 100);
  g_assert_true (tf_milestones_has_best (milestones));
  g_assert_cmpuint (times, ==, 0);

  leader = tf_rig_deal (rig, TF_ROOMY_SIZE, 20);
  g_assert_false (tf_milestones_has_best (milestones));
  tf_rig_play (rig, 200);
  tf_rig_undo (rig, 150);
  tf_rig_play (rig, 200);
  g_assert_true (tf_milestones_has_best (milestones));
  g_assert_cmpuint (times, ==, 1);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  g_assert_true (tf_rig_resume (rig, leader, NULL));
  tf_rig_play (rig, 50);
  g_assert_cmpuint (times, ==, 1);
}

static void
test_only_own_results (TfRig *rig)
{
  guint times = 0;
  g_autoptr (TfMilestones) milestones = watch (rig, "best-beaten", &times);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 50);
  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  tf_game_note_autoplay (rig->game);
  tf_rig_play (rig, 200);

  g_assert_cmpuint (tf_game_get_position (rig->game)->score, >,
                    tf_library_get_best_score (rig->library));
  g_assert_false (tf_milestones_has_best (milestones));
  g_assert_cmpuint (times, ==, 0);
}

static void
test_first_tile (TfRig *rig)
{
  guint times = 0;
  g_autoptr (TfMilestones) milestones = watch (rig, "first-tile", &times);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  play_to (rig, 7);
  await_first_tile (milestones, 7);
  tf_rig_undo (rig, 5);
  play_to (rig, 7);
  g_assert_cmpuint (times, ==, 1);
  play_to (rig, 8);
  g_assert_cmpuint (times, ==, 2);

  /* The catalogue is asked for later, and so gives the answer time to come. */
  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  play_to (rig, 8);
  tf_rig_count_games (rig);
  play_to (rig, 9);
  await_first_tile (milestones, 9);
  g_assert_cmpuint (times, ==, 3);

  tf_rig_deal (rig, (TfSize){ 7, 8 }, 0);
  play_to (rig, 7);
  await_first_tile (milestones, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/milestones/best", test_best);
  tf_rig_add_test ("/milestones/only-own-results", test_only_own_results);
  tf_rig_add_test ("/milestones/first-tile", test_first_tile);

  return g_test_run ();
}
