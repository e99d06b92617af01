#pragma once

#include "tf-square.h"

/* A table of boards whose tiles add up to the same sum, as tf_square_normalize() gives them. */

typedef struct {
  /* 0 in a free slot. */
  TfSquare slid;
  float risk;
  /* How many games come here. */
  float traffic;
} TfSpot;

/* Starts as zeros. */
typedef struct {
  TfSpot *spots;
  /* 0 or a power of two. */
  gsize n_slots;
  gsize count;
} TfLayer;

void tf_layer_clear (TfLayer *self);

/* Empties it, and keeps its slots. */
void tf_layer_empty (TfLayer *self);

/* Makes room for so many more boards. Spots stay where they are until the next call. */
void tf_layer_reserve (TfLayer *self, gsize count);

/* Where the search for a board starts. The size is mixed in because boards that are copied from a
 * larger layer in the order of its slots would otherwise pile up. */
static inline TfSpot *
tf_layer_first_slot (const TfLayer *self, TfSquare slid)
{
  return &self->spots[tf_square_hash (slid + self->n_slots) & (self->n_slots - 1)];
}

/* Returns the board's spot, or the free one where it belongs. The layer must have slots. */
static inline TfSpot *
tf_layer_find (const TfLayer *self, TfSquare slid)
{
  TfSpot *spot = tf_layer_first_slot (self, slid);

  while (spot->slid != 0 && spot->slid != slid)
    spot = spot + 1 < self->spots + self->n_slots ? spot + 1 : self->spots;

  return spot;
}

/* Adds or replaces a spot, for which there must be room. */
static inline TfSpot *
tf_layer_put (TfLayer *self, TfSpot spot)
{
  TfSpot *slot = tf_layer_find (self, spot.slid);

  self->count += slot->slid == 0;
  *slot = spot;
  return slot;
}

/* Returns an array of the spots with the most traffic: so many or a few more, if it has them. They
 * share the traffic of the rest, since games that stray soon come back. */
GArray *tf_layer_list_busiest (const TfLayer *self, gsize count);
