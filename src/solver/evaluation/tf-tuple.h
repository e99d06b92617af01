#pragma once

#include "tf-turning.h"

/* A tuple is a few cells; what lies on them picks one weight from the tuple's table. */

#define TF_MAX_FEATURES 128

/* A stage is a highest tile, and the sum of the tiles in eighths of it, up to four times as much.
 */
#define TF_STAGES_PER_RANK 32
#define TF_N_STAGES ((TF_SQUARE_MAX_RANK + 1) * TF_STAGES_PER_RANK)

/* Smaller tiles read as the lowest rank and larger ones as the highest. That keeps the tables
 * small, and what is learnt beside one large tile holds beside any other. */
typedef struct {
  TfRank lowest;
  TfRank highest;
  guint8 n_cells;
  /* In reading order, and none in a fifth row. */
  guint8 cells[6];
} TfTuple;

/* A network's tuples. Each is read on every turning that leaves the board its shape, so that what
 * is learnt in one corner holds in the others. */
typedef struct {
  TfSize size;
  const TfTuple *tuples;
  guint count;
  /* So many, at the end, know which way the push went: they are read only on the board as it faces,
   * and on its mirror image. */
  guint n_facing;
  /* Whether one more weight is picked by the stage of the game. No tuple sees how far off the goal
   * is, and where one network learns several goals, chances are wrong without that. */
  gboolean staged;
} TfTupleSet;

/* The tuple is read on so many of the first turnings. */
static inline guint
tf_tuple_set_count_turnings (const TfTupleSet *self, guint index)
{
  if (index + self->n_facing >= self->count)
    return 2;

  return self->size.rows == self->size.columns ? TF_N_TURNINGS : TF_N_TURNINGS / 2;
}

static inline guint
tf_tuple_set_count_features (const TfTupleSet *self)
{
  return (self->count - self->n_facing) * tf_tuple_set_count_turnings (self, 0) + 2 * self->n_facing
         + self->staged;
}

/* The places of the weights that a board picks. */
typedef struct {
  guint32 places[TF_MAX_FEATURES];
} TfFeatures;
