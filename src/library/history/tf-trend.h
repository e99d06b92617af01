#pragma once

#include <glib.h>

typedef struct {
  /* Unix time, in seconds. */
  gint64 time;
  double value;
} TfSample;

typedef enum {
  /* There are too few samples to tell. */
  TF_TREND_UNKNOWN,
  /* Chance would explain the slope, so the line is level, at the mean. */
  TF_TREND_STEADY,
  TF_TREND_RISING,
  TF_TREND_FALLING,
} TfTrendDirection;

/* The straight line that best fits samples, taken as evenly spaced. */
typedef struct {
  TfTrendDirection direction;
  /* Its values at the first and last sample, kept within the range of the samples. */
  double first;
  double last;
} TfTrend;

/* Takes an array of TfSample. */
TfTrend tf_trend_fit (const GArray *samples);
