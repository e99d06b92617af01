#include "tf-fixtures.h"
#include "tf-motion.h"

/* Where the first frame after a key falls in an animation of the normal length. */
#define FIRST_FRAME (16.0F / 150)

typedef struct {
  TfGame *game;
  TfChange change;
  TfPose poses[TF_MAX_CELLS];
} Scene;

static void
keep_change (Scene *scene, const TfChange *change)
{
  scene->change = *change;
}

static void
set_scene (Scene *scene, TfRecord *record)
{
  scene->game = tf_game_new (record);
  g_signal_connect_swapped (scene->game, "board-changed", G_CALLBACK (keep_change), scene);
}

/* Returns whether anything is in motion. */
static gboolean
pose (Scene *scene, float progress)
{
  const TfBoard *board = &tf_game_get_position (scene->game)->board;
  gboolean moving = FALSE;

  tf_motion_pose (&scene->change, board, progress, scene->poses);
  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    moving |= scene->poses[cell].rank != 0 && !tf_pose_is_resting (&scene->poses[cell]);

  return moving;
}

static void
test_slide_then_pop (void)
{
  Scene scene;

  set_scene (&scene, tf_fixture_record (TF_CLASSIC, "2 0 0 2/8 0 0 0", 1));
  tf_game_move (scene.game, TF_LEFT);

  pose (&scene, 0.6F);
  g_assert_cmpuint (scene.poses[3].rank, ==, 1);
  g_assert_cmpfloat_with_epsilon (scene.poses[3].across, -3, 0.05);
  g_assert_cmpfloat (scene.poses[3].down, ==, 0);
  g_assert_true (tf_pose_is_resting (&scene.poses[0]));

  pose (&scene, 0.8F);
  g_assert_cmpuint (scene.poses[0].rank, ==, 2);
  g_assert_cmpfloat (scene.poses[0].scale, >, 1);
  g_assert_cmpfloat (scene.poses[scene.change.turn.arrivals.tiles[0].cell].scale, <, 1);
  g_assert_true (tf_pose_is_resting (&scene.poses[4]));

  g_object_unref (scene.game);
}

static void
assert_moves_then_rests (Scene *scene)
{
  const TfBoard *board = &tf_game_get_position (scene->game)->board;

  if (scene->change.kind != TF_CHANGE_UNDO || scene->change.slide.moved)
    g_assert_true (pose (scene, FIRST_FRAME));

  g_assert_false (pose (scene, 1));
  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    g_assert_cmpuint (scene->poses[cell].rank, ==, board->cells[cell]);
}

static void
test_every_change (void)
{
  TfChance chance = { 11 };

  for (guint round = 0; round < 60; round++) {
    Scene scene;

    set_scene (&scene, tf_record_new_dealt (&tf_rule_sets[round % TF_N_RULES],
                                            tf_fixture_random_size (&chance), round));
    for (guint step = 0; step < 50; step++) {
      const guint choice = tf_chance_below (&chance, TF_N_DIRECTIONS + 1);

      if (choice < TF_N_DIRECTIONS ? tf_game_move (scene.game, choice) : tf_game_undo (scene.game))
        assert_moves_then_rests (&scene);
    }
    g_object_unref (scene.game);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/motion/slide-then-pop", test_slide_then_pop);
  g_test_add_func ("/motion/every-change", test_every_change);

  return g_test_run ();
}
