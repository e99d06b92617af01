#pragma once

#include "tf-screen.h"

/* Watches an area of the screen for changed pixels. */
typedef struct _TfCamera TfCamera;

TfCamera *tf_camera_new (TfArea area);
void tf_camera_free (TfCamera *self);

/* Returns the monotonic time of the next change, or 0 if none comes within the span. */
gint64 tf_camera_wait_for_change (TfCamera *self, GTimeSpan span);

/* Returns the time of the last change before a still span, or 0 if there was none. */
gint64 tf_camera_wait_for_rest (TfCamera *self, GTimeSpan span);

/* The latest picture, as 0x00RRGGBB in reading order. */
GBytes *tf_camera_get_picture (TfCamera *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfCamera, tf_camera_free)
