#pragma once

#include "tf-library.h"
#include "tf-page.h"

/* Every game that has a move, with the actions history.star and history.filter. */
#define TF_TYPE_HISTORY_PAGE (tf_history_page_get_type ())
G_DECLARE_FINAL_TYPE (TfHistoryPage, tf_history_page, TF, HISTORY_PAGE, TfPage)

GtkWidget *tf_history_page_new (TfLibrary *library);
