#pragma once

#include "tf-summary.h"

#include <gtk/gtk.h>

/* One game in the history: a button with its picture and figures, which resumes it or, if it is
 * over, reviews it; and a menu of the rest. */
#define TF_TYPE_HISTORY_ROW (tf_history_row_get_type ())
G_DECLARE_FINAL_TYPE (TfHistoryRow, tf_history_row, TF, HISTORY_ROW, GtkBox)

void tf_history_row_show (TfHistoryRow *self, const TfSummary *summary);
