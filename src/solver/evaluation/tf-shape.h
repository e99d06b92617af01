#pragma once

#include "tf-packed.h"
#include "tf-tuple.h"

#include <math.h>

/* The shape of a network, which the trainer and the search share. The weights picked by all tuples,
 * on all turnings of the board, add up to the board's safety. */

typedef struct {
  const TfTupleSet *set;
  void (*find_features) (TfFeatures *features, TfPacked board);
  /* Adds up the little-endian weights at those places. */
  int (*sum_weights) (const gint16 *weights, TfPacked board);
} TfShape;

extern const TfShape tf_solver_shape;
extern const TfShape tf_even_solver_shape;
extern const TfShape tf_first_goal_shape;
extern const TfShape tf_later_goals_shape;
extern const TfShape tf_3x4_solver_shape;
extern const TfShape tf_edge_solver_shape;
extern const TfShape tf_3x4_coach_shape;
extern const TfShape tf_edge_coach_shape;
extern const TfShape tf_5x5_coach_shape;

gsize tf_shape_count_weights (const TfShape *self);

static inline guint
tf_shape_count_features (const TfShape *self)
{
  return tf_tuple_set_count_features (self->set);
}

/* Risk is 1 for a lost game, and near 0 for a safe one. This is the logistic curve, but for a power
 * in place of expf(), whose last digit differs between C libraries. */
static inline float
tf_risk_from_safety (float safety)
{
  float odds = 1 + CLAMP (safety, -32, 32) / 256;

#pragma GCC unroll 8
  for (guint i = 0; i < 8; i++)
    odds *= odds;

  return 1 / (1 + odds);
}

static inline float
tf_safety_from_risk (float risk)
{
  return 256 * (powf ((1 - risk) / risk, 1.F / 256) - 1);
}
