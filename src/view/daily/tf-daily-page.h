#pragma once

#include "tf-library.h"
#include "tf-page.h"

/* The home of the daily challenge: today's game, the streaks, and a calendar of days to play. */
#define TF_TYPE_DAILY_PAGE (tf_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (TfDailyPage, tf_daily_page, TF, DAILY_PAGE, TfPage)

GtkWidget *tf_daily_page_new (TfLibrary *library);
