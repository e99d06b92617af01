#pragma once

#include "tf-history-item.h"

#include <gtk/gtk.h>

/* One game in the history: its picture, its figures, its star and a menu of what can be done with
 * it. The first of a group has the heading too, as GTK 4.8's lists have no sections. */
#define TF_TYPE_HISTORY_ROW (tf_history_row_get_type ())
G_DECLARE_FINAL_TYPE (TfHistoryRow, tf_history_row, TF, HISTORY_ROW, GtkBox)

/* Follows the item, which may be NULL. The row must be in its list item, which it names for screen
 * readers. */
void tf_history_row_set_item (TfHistoryRow *self, TfHistoryItem *item);

void tf_history_row_toggle_star (TfHistoryRow *self);
