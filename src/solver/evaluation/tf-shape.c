#include "tf-shape.h"

#include "tf-tuples.h"

static const TfTuple tuples_solver[] = {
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
  { 6, 14, 6, { 0, 1, 2, 3, 4, 5 } },
  { 6, 14, 5, { 4, 5, 6, 7, 8 } },
  { 6, 14, 6, { 0, 1, 2, 4, 5, 6 } },
  /* Every tile as it is. */
  { 0, 14, 4, { 0, 1, 2, 3 } },
  { 0, 14, 4, { 4, 5, 6, 7 } },
  { 0, 14, 4, { 0, 1, 4, 5 } },
  { 0, 14, 4, { 1, 2, 5, 6 } },
  /* The few cells that are left to play in, far from home. */
  { 0, 7, 6, { 8, 9, 10, 12, 13, 14 } },
  { 0, 7, 6, { 9, 10, 11, 13, 14, 15 } },
  { 0, 7, 6, { 6, 7, 10, 11, 14, 15 } },
  { 0, 7, 6, { 6, 7, 8, 9, 10, 11 } },
  { 0, 7, 6, { 8, 9, 10, 11, 12, 15 } },
  { 0, 6, 6, { 8, 9, 12, 13, 14, 15 } },
  { 0, 6, 6, { 10, 11, 12, 13, 14, 15 } },
  { 0, 6, 6, { 7, 9, 10, 11, 13, 15 } },
  /* The tiles from 16 to 512, which lead from there to home. */
  { 3, 9, 6, { 4, 5, 6, 8, 9, 10 } },
  { 3, 9, 6, { 5, 6, 7, 9, 10, 11 } },
  { 3, 9, 6, { 7, 8, 9, 10, 11, 12 } },
  { 3, 9, 6, { 4, 8, 9, 10, 12, 13 } },
};

/* Corrections to those, for Even Odds. */
static const TfTuple tuples_even_solver[] = {
  /* The small tiles, between walls of 128 and more. */
  { 0, 7, 5, { 0, 1, 2, 4, 5 } },
  { 0, 7, 5, { 4, 5, 6, 8, 9 } },
  /* The order of the tiles of 128 and more. */
  { 6, 13, 4, { 0, 1, 2, 3 } },
  { 6, 13, 4, { 4, 5, 6, 7 } },
  { 6, 13, 4, { 1, 2, 5, 6 } },
  /* Every tile up to 2048 as it is. */
  { 0, 11, 4, { 0, 1, 2, 3 } },
  { 0, 11, 4, { 0, 1, 4, 5 } },
};

/* No board on the way to 2048 holds more than a 1024. */
static const TfTuple tuples_first_goal[] = {
  { 0, 10, 5, { 0, 1, 2, 3, 4 } }, { 0, 10, 5, { 4, 5, 6, 7, 8 } }, { 0, 10, 5, { 0, 1, 2, 4, 5 } },
  { 0, 10, 5, { 4, 5, 6, 8, 9 } }, { 0, 10, 5, { 0, 1, 2, 5, 6 } }, { 0, 10, 4, { 0, 1, 2, 3 } },
  { 0, 10, 4, { 0, 1, 4, 5 } },
};

static const TfTuple tuples_later_goals[] = {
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

static const TfTuple tuples_3x4_solver[] = {
  /* The small tiles, between walls of 128 and more. */
  { 0, 7, 6, { 0, 1, 2, 3, 4, 5 } },
  { 0, 7, 6, { 0, 1, 2, 4, 5, 6 } },
  { 0, 7, 6, { 0, 1, 4, 5, 8, 9 } },
  { 0, 7, 6, { 0, 1, 4, 5, 6, 7 } },
  { 0, 7, 5, { 1, 2, 5, 6, 9 } },
  /* The order of the tiles of 64 and more. */
  { 5, 12, 5, { 0, 1, 2, 3, 4 } },
  { 5, 12, 5, { 0, 1, 2, 4, 5 } },
  { 5, 12, 5, { 0, 1, 4, 5, 8 } },
  /* Every tile as it is. */
  { 0, 12, 4, { 0, 1, 2, 3 } },
  { 0, 12, 4, { 0, 1, 4, 5 } },
  { 0, 11, 4, { 4, 5, 6, 7 } },
  { 0, 11, 4, { 1, 2, 5, 6 } },
};

static const TfTuple tuples_edge_solver[] = {
  /* The small tiles, between walls of 128 and more. */
  { 0, 7, 6, { 0, 1, 2, 3, 4, 5 } },
  { 0, 7, 6, { 0, 1, 2, 4, 5, 6 } },
  { 0, 7, 6, { 4, 5, 6, 8, 9, 10 } },
  { 0, 7, 5, { 4, 5, 6, 7, 8 } },
  /* The order of the tiles of 64 and more. */
  { 5, 14, 5, { 0, 1, 2, 3, 4 } },
  { 5, 14, 5, { 0, 1, 2, 4, 5 } },
  /* Every tile as it is. */
  { 0, 14, 4, { 0, 1, 2, 3 } },
  { 0, 12, 4, { 4, 5, 6, 7 } },
  { 0, 12, 4, { 1, 2, 5, 6 } },
  /* Where the new tiles will come in, and the lines that lead there. */
  { 0, 6, 6, { 8, 9, 10, 12, 13, 14 } },
  { 0, 6, 5, { 4, 8, 9, 12, 13 } },
  { 0, 6, 5, { 8, 12, 13, 14, 15 } },
  { 0, 6, 5, { 8, 9, 10, 11, 12 } },
  { 0, 6, 5, { 5, 9, 10, 13, 14 } },
  { 0, 12, 4, { 12, 13, 14, 15 } },
  { 0, 12, 4, { 0, 4, 8, 12 } },
  { 0, 12, 4, { 1, 5, 9, 13 } },
};

static const TfTuple tuples_3x4_coach[] = {
  { 0, 8, 5, { 0, 1, 2, 3, 4 } }, { 0, 8, 5, { 0, 1, 2, 4, 5 } }, { 0, 8, 5, { 0, 1, 4, 5, 8 } },
  { 0, 8, 5, { 0, 4, 5, 6, 7 } }, { 0, 8, 5, { 1, 2, 5, 6, 9 } }, { 0, 10, 4, { 0, 1, 2, 3 } },
  { 0, 10, 4, { 0, 1, 4, 5 } },   { 0, 10, 4, { 0, 1, 4, 8 } },   { 0, 10, 4, { 1, 2, 5, 6 } },
};

static const TfTuple tuples_edge_coach[] = {
  { 0, 8, 5, { 0, 1, 2, 3, 4 } },
  { 0, 8, 5, { 4, 5, 6, 7, 8 } },
  { 0, 8, 5, { 0, 1, 2, 4, 5 } },
  { 0, 8, 5, { 4, 5, 6, 8, 9 } },
  { 4, 11, 5, { 0, 1, 2, 3, 4 } },
  { 4, 11, 5, { 0, 1, 2, 4, 5 } },
  { 0, 11, 4, { 0, 1, 2, 3 } },
  { 0, 11, 4, { 0, 1, 4, 5 } },
  /* Where the new tiles will come in, and the lines that lead there. */
  { 0, 7, 5, { 8, 9, 12, 13, 14 } },
  { 0, 11, 4, { 12, 13, 14, 15 } },
  { 0, 11, 4, { 0, 4, 8, 12 } },
  { 0, 11, 4, { 1, 5, 9, 13 } },
};

static const TfTuple tuples_5x5_coach[] = {
  /* The small tiles, between walls of 128 and more. */
  { 0, 7, 5, { 0, 1, 2, 3, 4 } },
  { 0, 7, 5, { 5, 6, 7, 8, 9 } },
  { 0, 7, 5, { 0, 1, 2, 5, 6 } },
  { 0, 7, 5, { 5, 6, 7, 10, 11 } },
  { 0, 7, 5, { 6, 7, 11, 12, 13 } },
  /* The order of the tiles of 64 and more. */
  { 5, 14, 5, { 0, 1, 2, 3, 4 } },
  { 5, 14, 5, { 0, 1, 2, 5, 6 } },
  /* Every tile as it is. */
  { 0, 14, 4, { 0, 1, 5, 6 } },
  { 0, 14, 4, { 1, 2, 6, 7 } },
  { 0, 12, 4, { 6, 7, 11, 12 } },
  { 0, 12, 4, { 5, 6, 7, 8 } },
};

/* Each shape gets readers of its own, in which its table of tuples has turned into constants. */
#define DEFINE_SHAPE(name, rows, columns, ...)                                                     \
  static const TfTupleSet set_##name = {                                                           \
    { rows, columns }, tuples_##name, G_N_ELEMENTS (tuples_##name), __VA_ARGS__                    \
  };                                                                                               \
  static void find_##name##_features (TfFeatures *features, TfPacked board)                        \
  {                                                                                                \
    tf_tuples_read (&set_##name, board, features);                                                 \
  }                                                                                                \
  static int sum_##name##_weights (const gint16 *weights, TfPacked board)                          \
  {                                                                                                \
    return tf_tuples_sum (&set_##name, board, weights);                                            \
  }                                                                                                \
  const TfShape tf_##name##_shape = { &set_##name, find_##name##_features, sum_##name##_weights }

DEFINE_SHAPE (solver, 4, 4, 12, TF_READING_HOME, TF_STAGING_BY_SUM, .has_book = TRUE);
DEFINE_SHAPE (even_solver, 4, 4, .staging = TF_STAGING_BY_SUM);
DEFINE_SHAPE (first_goal, 4, 4, 0);
DEFINE_SHAPE (later_goals, 4, 4, 0);
DEFINE_SHAPE (3x4_solver, 3, 4, 0);
DEFINE_SHAPE (edge_solver, 4, 4, 8, TF_READING_FACING);
DEFINE_SHAPE (3x4_coach, 3, 4, .staging = TF_STAGING_BY_GOAL);
DEFINE_SHAPE (edge_coach, 4, 4, 4, TF_READING_FACING, TF_STAGING_BY_GOAL);
DEFINE_SHAPE (5x5_coach, 5, 5, .staging = TF_STAGING_BY_GOAL);

gsize
tf_shape_count_weights (const TfShape *self)
{
  gsize count = tf_staging_count_stages (self->set->staging);

  for (guint i = 0; i < self->set->count; i++)
    count += tf_tuple_count_fillings (&self->set->tuples[i], self->set->tuples[i].n_cells);

  return count;
}
