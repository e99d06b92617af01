#pragma once

#include "tf-game.h"

/* What one cell draws at one moment: a tile, how many cells it has strayed, and its scale. */
typedef struct {
  TfRank rank;
  float across;
  float down;
  float scale;
} TfPose;

/* Poses every cell for a change that led to the board. At a progress of 1 or more, all rest. */
void tf_motion_pose (const TfChange *change, const TfBoard *board, float progress,
                     TfPose poses[TF_MAX_CELLS]);

gboolean tf_pose_is_resting (const TfPose *pose);
