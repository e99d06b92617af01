#pragma once

#include "tf-daily.h"

#include <gtk/gtk.h>

/* A month of daily challenges. Its days are one stop for Tab: the arrows go from day to day, Page
 * Up and Page Down from month to month, Home to the first of the month and End to today. */
#define TF_TYPE_CALENDAR (tf_calendar_get_type ())
G_DECLARE_FINAL_TYPE (TfCalendar, tf_calendar, TF, CALENDAR, GtkBox)

/* Takes the log. */
void tf_calendar_show (TfCalendar *self, TfDailyLog *log, guint64 today);
