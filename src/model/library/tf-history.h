#pragma once

#include "tf-library.h"

typedef enum {
  TF_HISTORY_NEWEST_FIRST,
  TF_HISTORY_BEST_FIRST,
} TfHistoryOrder;

#define TF_TYPE_HISTORY_ITEM (tf_history_item_get_type ())
G_DECLARE_FINAL_TYPE (TfHistoryItem, tf_history_item, TF, HISTORY_ITEM, GObject)

const TfSummary *tf_history_item_get_summary (TfHistoryItem *self);

/* Gives a TfHistoryItem for each game that has a move, as things stand now. The list is the
 * caller's to change. */
void tf_history_query_async (TfLibrary *library, TfHistoryOrder order, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
GListStore *tf_history_query_finish (TfLibrary *library, GAsyncResult *result, GError **error);
