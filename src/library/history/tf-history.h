#pragma once

#include "tf-catalogue.h"
#include "tf-game-filter.h"
#include "tf-history-item.h"

typedef enum {
  /* Grouped by the local day of the last move. */
  TF_ORDER_NEWEST,
  /* Only games with a result, ranked within each variant. The one with most games comes first. */
  TF_ORDER_BEST,
} TfOrder;

/* A GListModel of TfHistoryItem, which makes an item only when it is asked for. */
#define TF_TYPE_HISTORY (tf_history_get_type ())
G_DECLARE_FINAL_TYPE (TfHistory, tf_history, TF, HISTORY, GObject)

/* A game that stays in the list keeps its item, and items-changed leaves out those at either end
 * that have not moved, so a view keeps its place and its focus. */
void tf_history_show (TfHistory *self, TfCatalogue *catalogue, const TfGameFilter *filter,
                      TfOrder order);
