#pragma once

#include "tf-library.h"

#define TF_TYPE_HISTORY_ITEM (tf_history_item_get_type ())
G_DECLARE_FINAL_TYPE (TfHistoryItem, tf_history_item, TF, HISTORY_ITEM, GObject)

const TfSummary *tf_history_item_get_summary (TfHistoryItem *self);

/* The orders of the history, as GCompareDataFunc. */
int tf_history_compare_newest_first (const TfHistoryItem *a, const TfHistoryItem *b,
                                     gpointer unused);
int tf_history_compare_best_first (const TfHistoryItem *a, const TfHistoryItem *b, gpointer unused);

/* Gives a TfHistoryItem for each game that is listed, as things stand now, in no order. The list
 * is the caller's to change. */
void tf_history_query_async (TfLibrary *library, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
GListStore *tf_history_query_finish (TfLibrary *library, GAsyncResult *result, GError **error);
