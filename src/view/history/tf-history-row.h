#pragma once

#include "tf-summary.h"

#include <gtk/gtk.h>

/* One game in the history: its picture, its figures and a menu of what can be done with it. */
#define TF_TYPE_HISTORY_ROW (tf_history_row_get_type ())
G_DECLARE_FINAL_TYPE (TfHistoryRow, tf_history_row, TF, HISTORY_ROW, GtkBox)

/* The row must be in its list item, which it names for screen readers. */
void tf_history_row_show (TfHistoryRow *self, const TfSummary *summary);
