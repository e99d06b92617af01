#pragma once

#include <glib.h>

#define TF_MEMO_BITS 15

/* What a search found out about a board, for when another order of moves leads there again. */
typedef struct {
  guint64 key;
  guint32 era;
  /* How hard the search looked, in its own units. */
  float effort;
  float value;
  union {
    float survival;
    /* Whether the true value may be higher. */
    gboolean cut_short;
  };
} TfMemoEntry;

/* A new entry takes the place of whichever was in its slot. Starts as zeros. */
typedef struct {
  guint32 era;
  TfMemoEntry entries[1 << TF_MEMO_BITS];
} TfMemo;

/* Returns so many well-mixed bits. */
static inline guint
tf_memo_hash (guint64 key, guint bits)
{
  return ((key ^ (key >> 32)) * 0x9e3779b97f4a7c15) >> (64 - bits);
}

static inline void
tf_memo_forget (TfMemo *self)
{
  if (self->era == G_MAXUINT32)
    memset (self, 0, sizeof *self);

  self->era++;
}

static inline const TfMemoEntry *
tf_memo_find (const TfMemo *self, guint64 key)
{
  const TfMemoEntry *entry = &self->entries[tf_memo_hash (key, TF_MEMO_BITS)];

  return entry->key == key && entry->era == self->era ? entry : NULL;
}

static inline void
tf_memo_store (TfMemo *self, TfMemoEntry entry)
{
  entry.era = self->era;
  self->entries[tf_memo_hash (entry.key, TF_MEMO_BITS)] = entry;
}
