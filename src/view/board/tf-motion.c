#include "tf-motion.h"

#include <math.h>

/* Tiles slide for this share of a move's time, and pop for the rest. */
#define SLIDE_SHARE 0.62F
#define POP_SWELL 0.14F
#define FIRST_SCALE 0.35F

/* Without a GPU every new scale renders the glyphs afresh, so scales go in steps that repeat. */
#define SCALE_STEPS 32

static float
ease_out (float progress)
{
  return 1 - (1 - progress) * (1 - progress);
}

static float
in_steps (float scale)
{
  return roundf (scale * SCALE_STEPS) / SCALE_STEPS;
}

static float
growing (float progress)
{
  return in_steps (FIRST_SCALE + (1 - FIRST_SCALE) * ease_out (progress));
}

/* Puts the tiles from before the turn this share of the way to where they went. */
static void
pose_slide (const TfChange *change, float way, TfPose *poses)
{
  const TfBoard *before = &change->before.board;
  const int columns = before->size.columns;

  for (int cell = 0; cell < (int) tf_size_cells (before->size); cell++) {
    const int goal = before->cells[cell] != 0 ? change->slide.destinations[cell] : cell;
    const int across = goal % columns - cell % columns;
    const int down = goal / columns - cell / columns;

    poses[cell] = (TfPose){ before->cells[cell], (float) across * way, (float) down * way, 1 };
  }
}

static void
pose_pop (const TfChange *change, float progress, TfPose *poses)
{
  TfTile merges[TF_MAX_CELLS];
  const guint n_merges = tf_change_list_merges (change, merges);

  for (guint i = 0; i < n_merges; i++)
    poses[merges[i].cell].scale = in_steps (1 + POP_SWELL * sinf (progress * (float) G_PI));

  for (guint i = 0; i < change->turn.arrivals.count; i++)
    poses[change->turn.arrivals.tiles[i].cell].scale = growing (progress);
}

static void
pose_move (const TfChange *change, float progress, TfPose *poses)
{
  /* In Edge Feed a move may slide nothing, and the new tiles should not wait for that. */
  const float slide_share = change->slide.moved ? SLIDE_SHARE : 0;

  if (progress < slide_share)
    pose_slide (change, ease_out (progress / slide_share), poses);
  else
    pose_pop (change, (progress - slide_share) / (1 - slide_share), poses);
}

void
tf_motion_pose (const TfChange *change, const TfBoard *board, float progress,
                TfPose poses[TF_MAX_CELLS])
{
  const guint n_cells = tf_size_cells (board->size);

  for (guint cell = 0; cell < n_cells; cell++)
    poses[cell] = (TfPose){ .rank = board->cells[cell], .scale = 1 };

  if (progress >= 1)
    return;

  switch (change->kind) {
  case TF_CHANGE_MOVE:
  case TF_CHANGE_REDO:
    pose_move (change, progress, poses);
    break;
  case TF_CHANGE_UNDO:
    pose_slide (change, 1 - ease_out (progress), poses);
    break;
  case TF_CHANGE_LOAD:
    for (guint cell = 0; cell < n_cells; cell++)
      poses[cell].scale = growing (progress);
    break;
  case TF_CHANGE_JUMP:
    break;
  }
}

gboolean
tf_pose_is_resting (const TfPose *pose)
{
  return pose->across == 0 && pose->down == 0 && pose->scale == 1;
}
