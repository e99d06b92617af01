#pragma once

#include <glib.h>

/* The first second of a period of so many local days, the last of which holds the time. Both are
 * Unix times. Outside the calendar, which a file's date may be, it gives the time itself. */
gint64 tf_period_begin (gint64 time, guint days);
