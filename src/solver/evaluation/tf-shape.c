#include "tf-shape.h"

#include "tf-tuples.h"

static const TfTuple solver_tuples[] = {
  /* The small tiles, between walls of 256 and more. */
  { 0, 8, 6, { 0, 1, 2, 3, 4, 5 } },
  { 0, 8, 6, { 4, 5, 6, 7, 8, 9 } },
  { 0, 8, 6, { 0, 1, 2, 4, 5, 6 } },
  { 0, 8, 6, { 4, 5, 6, 8, 9, 10 } },
  { 0, 8, 6, { 0, 1, 5, 6, 7, 10 } },
  { 0, 8, 6, { 0, 1, 2, 5, 9, 10 } },
  { 0, 8, 6, { 0, 1, 5, 9, 13, 14 } },
  { 0, 8, 6, { 1, 2, 4, 5, 6, 9 } },
  /* The order of the tiles of 128 and more. */
  { 6, 15, 6, { 0, 1, 2, 3, 4, 5 } },
  { 6, 15, 6, { 4, 5, 6, 7, 8, 9 } },
  { 6, 15, 6, { 0, 1, 2, 4, 5, 6 } },
  /* Every tile as it is. */
  { 0, 15, 4, { 0, 1, 2, 3 } },
  { 0, 15, 4, { 4, 5, 6, 7 } },
  { 0, 15, 4, { 0, 1, 4, 5 } },
  { 0, 15, 4, { 1, 2, 5, 6 } },
};

/* No board on the way to 2048 holds more than a 1024. */
static const TfTuple first_goal_tuples[] = {
  { 0, 10, 5, { 0, 1, 2, 3, 4 } }, { 0, 10, 5, { 4, 5, 6, 7, 8 } }, { 0, 10, 5, { 0, 1, 2, 4, 5 } },
  { 0, 10, 5, { 4, 5, 6, 8, 9 } }, { 0, 10, 5, { 0, 1, 2, 5, 6 } }, { 0, 10, 4, { 0, 1, 2, 3 } },
  { 0, 10, 4, { 0, 1, 4, 5 } },
};

static const TfTuple later_goals_tuples[] = {
  /* The small tiles, between walls of 256 and more. */
  { 0, 8, 5, { 0, 1, 2, 3, 4 } },
  { 0, 8, 5, { 4, 5, 6, 7, 8 } },
  { 0, 8, 5, { 0, 1, 2, 4, 5 } },
  { 0, 8, 5, { 4, 5, 6, 8, 9 } },
  /* The order of the tiles of 16 and more. */
  { 3, 12, 5, { 0, 1, 2, 3, 4 } },
  { 3, 12, 5, { 4, 5, 6, 7, 8 } },
  { 3, 12, 5, { 0, 1, 2, 4, 5 } },
  { 3, 12, 5, { 4, 5, 6, 1, 2 } },
  /* Every tile as it is. */
  { 0, 12, 4, { 0, 1, 2, 3 } },
  { 0, 12, 4, { 4, 5, 6, 7 } },
  { 0, 12, 4, { 0, 1, 4, 5 } },
};

/* Each shape gets readers of its own, in which its table of tuples has turned into constants. */
#define DEFINE_SHAPE(name)                                                                         \
  G_STATIC_ASSERT (G_N_ELEMENTS (name##_tuples) <= TF_MAX_TUPLES);                                 \
  static void find_##name##_features (TfFeatures *features, TfPacked board)                        \
  {                                                                                                \
    tf_tuples_read (name##_tuples, G_N_ELEMENTS (name##_tuples), board, features);                 \
  }                                                                                                \
  static int sum_##name##_weights (const gint16 *weights, TfPacked board)                          \
  {                                                                                                \
    return tf_tuples_sum (name##_tuples, G_N_ELEMENTS (name##_tuples), board, weights);            \
  }                                                                                                \
  const TfShape tf_##name##_shape = { name##_tuples, G_N_ELEMENTS (name##_tuples),                 \
                                      find_##name##_features, sum_##name##_weights }

DEFINE_SHAPE (solver);
DEFINE_SHAPE (first_goal);
DEFINE_SHAPE (later_goals);

gsize
tf_shape_count_weights (const TfShape *self)
{
  gsize count = 0;

  for (guint i = 0; i < self->n_tuples; i++)
    count += tf_tuple_count_fillings (&self->tuples[i], self->tuples[i].n_cells);

  return count;
}
