#pragma once

#include "tf-arena.h"

/* One of the eight ways to turn or mirror a board. It is mirrored, then flipped, then transposed.
 */
typedef enum {
  TF_TURNING_NONE = 0,
  TF_TURNING_MIRROR = 1 << 0,
  TF_TURNING_FLIP = 1 << 1,
  TF_TURNING_TRANSPOSE = 1 << 2,
} TfTurning;

#define TF_N_TURNINGS 8

/* A move that has slid the tiles, and waits for the new ones. */
typedef struct {
  const TfArena *arena;
  TfPacked slid;
  TfDirection direction;
} TfPackedMove;

static inline TfPacked
tf_turning_apply (TfTurning self, TfSize size, TfPacked board)
{
  if (self & TF_TURNING_MIRROR)
    board = tf_packed_mirror (board, size.columns);
  if (self & TF_TURNING_FLIP)
    board = tf_packed_flip (board, size.rows);

  return self & TF_TURNING_TRANSPOSE ? tf_packed_transpose (board) : board;
}

static inline const TfArena *
tf_turning_apply_to_arena (TfTurning self, const TfArena *arena)
{
  return self & TF_TURNING_TRANSPOSE ? arena->transposed : arena;
}

static inline TfDirection
tf_turning_apply_to_direction (TfTurning self, TfDirection direction)
{
  const gboolean along_rows = direction == TF_LEFT || direction == TF_RIGHT;

  if (self & (along_rows ? TF_TURNING_MIRROR : TF_TURNING_FLIP))
    direction ^= TF_LEFT ^ TF_RIGHT;

  return self & TF_TURNING_TRANSPOSE ? direction ^ TF_LEFT ^ TF_UP : direction;
}

static inline TfPackedMove
tf_turning_apply_to_move (TfTurning self, TfPackedMove move)
{
  return (TfPackedMove){ tf_turning_apply_to_arena (self, move.arena),
                         tf_turning_apply (self, move.arena->size, move.slid),
                         tf_turning_apply_to_direction (self, move.direction) };
}
