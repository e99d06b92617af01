#pragma once

#include <glib.h>

/* Measurements of one quantity, as an array of doubles. */
GArray *tf_samples_new (void);
void tf_samples_add (GArray *samples, double value);

/* Adds the milliseconds from one monotonic time to another. */
void tf_samples_add_span (GArray *samples, gint64 start, gint64 end);

double tf_samples_get_median (GArray *samples);

/* Prints "median (least to most)" as a column of a table. */
void tf_samples_print (GArray *samples);
