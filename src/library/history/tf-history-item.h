#pragma once

#include "tf-summary.h"

/* A game's place in the history. A group is a day, or in a ranking a variant. */
typedef struct {
  const TfSummary *game;
  /* That which it is ranked by, or else that on its board. */
  guint64 score;
  /* Within its group, from 1; or 0 if it is not ranked. */
  guint rank;
  /* How many games are in the group that it begins; or 0 if it begins none. */
  guint group_size;
} TfHistoryEntry;

/* An entry as an object, for a list model. It emits changed when it is set. */
#define TF_TYPE_HISTORY_ITEM (tf_history_item_get_type ())
G_DECLARE_FINAL_TYPE (TfHistoryItem, tf_history_item, TF, HISTORY_ITEM, GObject)

const TfHistoryEntry *tf_history_item_get_entry (TfHistoryItem *self);

/* Copies the entry and its game. */
void tf_history_item_set_entry (TfHistoryItem *self, const TfHistoryEntry *entry);
