#pragma once

#include "tf-turning.h"

/* A tuple is a few cells; what lies on them picks one weight from the tuple's table. */

#define TF_MAX_FEATURES 160

/* Smaller tiles read as the lowest rank and larger ones as the highest. That keeps the tables
 * small, and what is learnt beside one large tile holds beside any other. */
typedef struct {
  TfRank lowest;
  TfRank highest;
  guint8 n_cells;
  /* In reading order, and none in a fifth row. */
  guint8 cells[6];
} TfTuple;

/* On which turnings of the board a tuple is read. */
typedef enum {
  /* All that leave the board its shape, so that what is learnt in one corner holds in the others.
   */
  TF_READING_ALL,
  /* The board as it faces, and its mirror image, so that it knows which way the push went. */
  TF_READING_FACING,
  /* The one with the large tiles along the top from the left, so that it knows where they are. */
  TF_READING_HOME,
} TfReading;

/* A network's tuples. So many at the end are read in a special way. */
typedef struct {
  TfSize size;
  const TfTuple *tuples;
  guint count;
  guint n_special;
  TfReading special;
} TfTupleSet;

static inline TfReading
tf_tuple_set_get_reading (const TfTupleSet *self, guint index)
{
  return index + self->n_special < self->count ? TF_READING_ALL : self->special;
}

static inline guint
tf_reading_count_turnings (TfReading self, TfSize size)
{
  if (self == TF_READING_ALL)
    return size.rows == size.columns ? TF_N_TURNINGS : TF_N_TURNINGS / 2;

  return self == TF_READING_FACING ? 2 : 1;
}

static inline guint
tf_tuple_set_count_features (const TfTupleSet *self)
{
  return (self->count - self->n_special) * tf_reading_count_turnings (TF_READING_ALL, self->size)
         + self->n_special * tf_reading_count_turnings (self->special, self->size);
}

/* The places of the weights that a board picks. */
typedef struct {
  guint32 places[TF_MAX_FEATURES];
} TfFeatures;
