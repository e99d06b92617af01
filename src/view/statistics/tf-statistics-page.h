#pragma once

#include "tf-library.h"
#include "tf-page.h"

/* Figures and charts for the games of one variant that pass a filter, and the scores from GNOME
 * 2048. */
#define TF_TYPE_STATISTICS_PAGE (tf_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (TfStatisticsPage, tf_statistics_page, TF, STATISTICS_PAGE, TfPage)

GtkWidget *tf_statistics_page_new (TfLibrary *library, TfVariant first_shown);
