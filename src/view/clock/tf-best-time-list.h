#pragma once

#include "tf-library.h"

#include <gtk/gtk.h>

/* The best time to each tile in one variant. */
#define TF_TYPE_BEST_TIME_LIST (tf_best_time_list_get_type ())
G_DECLARE_FINAL_TYPE (TfBestTimeList, tf_best_time_list, TF, BEST_TIME_LIST, GtkBox)

/* The splits of a game, if there is one, get a column beside them. */
GtkWidget *tf_best_time_list_new (TfLibrary *library, TfVariant variant, const TfRecord *game);
