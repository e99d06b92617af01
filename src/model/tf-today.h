#pragma once

#include <glib-object.h>

/* The local date, as the seed of its daily challenge. It emits changed when that becomes another:
 * at midnight, when the machine wakes after one, or when its clock is set. It sleeps until then. */
#define TF_TYPE_TODAY (tf_today_get_type ())
G_DECLARE_FINAL_TYPE (TfToday, tf_today, TF, TODAY, GObject)

TfToday *tf_today_new (void);

guint64 tf_today_get_seed (TfToday *self);

/* Looks at the clock now. Nothing else tells of a change of time zone. */
void tf_today_check (TfToday *self);
