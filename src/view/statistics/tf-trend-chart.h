#pragma once

#include "tf-trend.h"

#include <gtk/gtk.h>

typedef enum {
  TF_TREND_POINTS,
  TF_TREND_SHARE,
  /* A small number, whose tenths matter. */
  TF_TREND_RATE,
} TfTrendUnit;

/* One value for each game, from the oldest to the newest, with their trend as a line and in words.
 */
#define TF_TYPE_TREND_CHART (tf_trend_chart_get_type ())
G_DECLARE_FINAL_TYPE (TfTrendChart, tf_trend_chart, TF, TREND_CHART, GtkBox)

/* Keeps a reference to the array of TfSample, which must not be empty. */
void tf_trend_chart_show (TfTrendChart *self, GArray *samples, TfTrendUnit unit);
