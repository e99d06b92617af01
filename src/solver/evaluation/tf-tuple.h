#pragma once

#include "tf-turning.h"

/* A tuple is a few cells; what lies on them picks one weight from the tuple's table. */

#define TF_MAX_FEATURES 144

/* No tuple sees how far the game has come, so one more weight may be picked by its stage. */
typedef enum {
  TF_STAGING_NONE,
  /* The highest tile, and the sum of the tiles in eighths of it, up to four times as much. Where
   * one network learns several goals, chances are wrong without that. */
  TF_STAGING_BY_GOAL,
  /* The sum of the tiles, in steps of eight, with 32768 as 16384. Risk rises and falls a
   * hundredfold with it, and a weight that takes that on leaves the tuples to tell one move from
   * another. */
  TF_STAGING_BY_SUM,
} TfStaging;

#define TF_STAGES_PER_RANK 32
#define TF_SUM_PER_STAGE 8

static inline guint
tf_staging_count_stages (TfStaging self)
{
  if (self == TF_STAGING_BY_GOAL)
    return (TF_SQUARE_MAX_RANK + 1) * TF_STAGES_PER_RANK;

  return self == TF_STAGING_BY_SUM ? (2 << TF_SQUARE_MAX_RANK) / TF_SUM_PER_STAGE : 0;
}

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
  /* All that leave the board its shape, so that what is learnt in one corner holds in the rest. */
  TF_READING_ALL,
  /* The board as it faces, and its mirror image, so that it knows which way the push went. */
  TF_READING_FACING,
  /* The one with the large tiles along the top and on the left, so that it knows where they are. */
  TF_READING_HOME,
} TfReading;

/* A network's tuples. So many at the end are read in a special way. */
typedef struct {
  TfSize size;
  const TfTuple *tuples;
  guint count;
  guint n_special;
  TfReading special;
  TfStaging staging;
  /* Whether a TfBook goes with the weights. */
  gboolean has_book;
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
         + self->n_special * tf_reading_count_turnings (self->special, self->size)
         + (self->staging != TF_STAGING_NONE);
}

/* The places of the weights that a board picks. */
typedef struct {
  guint32 places[TF_MAX_FEATURES];
} TfFeatures;
