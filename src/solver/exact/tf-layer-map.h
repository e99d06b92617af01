#pragma once

#include "tf-small-game.h"

/* A hash table for the positions of one layer, which threads fill without a lock. It has open
 * addressing, and each of its slots begins with a key. */
typedef struct {
  guint8 *slots;
  guint bits;
} TfLayerMap;

static inline gsize
tf_layer_map_count_slots (const TfLayerMap *self)
{
  return (gsize) 1 << self->bits;
}

/* Empties it, to all bits set. It may start as zeros, and is freed by freeing its slots. */
static inline void
tf_layer_map_reset (TfLayerMap *self, gsize slot_size, guint bits)
{
  *self = (TfLayerMap){ g_realloc (self->slots, slot_size << bits), bits };
  memset (self->slots, 0xff, slot_size << bits);
}

static inline guint
tf_layer_map_hash (const TfLayerMap *self, TfKey key)
{
  return (key ^ key >> 15) * 0x9e3779b1U >> (32 - self->bits);
}

static inline void
tf_layer_map_prefetch (const TfLayerMap *self, gsize slot_size, TfKey key)
{
  __builtin_prefetch (self->slots + tf_layer_map_hash (self, key) * slot_size);
}

/* Returns the key's slot, which it takes if it has none. There must be room. */
static inline gpointer
tf_layer_map_claim (const TfLayerMap *self, gsize slot_size, TfKey key)
{
  for (gsize at = tf_layer_map_hash (self, key);; at++) {
    TfKey *slot =
        (TfKey *) (self->slots + (at & (tf_layer_map_count_slots (self) - 1)) * slot_size);
    const TfKey held = g_atomic_int_get (slot);

    if (held == key)
      return slot;
    if (held != TF_NO_KEY)
      continue;

    /* Another thread may get there first, even with the same key. */
    g_atomic_int_compare_and_exchange (slot, TF_NO_KEY, key);
    if ((TfKey) g_atomic_int_get (slot) == key)
      return slot;
  }
}
