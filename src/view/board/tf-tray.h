#pragma once

#include "tf-board.h"

#include <gtk/gtk.h>

/* Keeps the picture of a tray, so that a frame of animation neither paints it nor compares it with
 * the last frame's. */
#define TF_TYPE_TRAY (tf_tray_get_type ())
G_DECLARE_FINAL_TYPE (TfTray, tf_tray, TF, TRAY, GObject)

TfTray *tf_tray_new (void);

void tf_tray_snapshot (TfTray *self, GtkSnapshot *snapshot, TfSize size, int pitch);
