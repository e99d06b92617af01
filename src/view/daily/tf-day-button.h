#pragma once

#include "tf-daily.h"

#include <gtk/gtk.h>

/* A day of the calendar, which opens its challenge. One that was played shows its highest tile: in
 * that tile's colour if the day was kept, and only outlined with it if not. */
#define TF_TYPE_DAY_BUTTON (tf_day_button_get_type ())
G_DECLARE_FINAL_TYPE (TfDayButton, tf_day_button, TF, DAY_BUTTON, GtkButton)

void tf_day_button_show (TfDayButton *self, const TfDailyLog *log, guint64 seed, guint64 today);
