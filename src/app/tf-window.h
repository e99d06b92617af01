#pragma once

#include "tf-controller.h"
#include "tf-toast.h"

#include <adwaita.h>

/* A pile of pages with the game at the bottom, and the win.* actions that go between them. A page
 * lives only while it is in the pile, so leaving it stops its work. */
#define TF_TYPE_WINDOW (tf_window_get_type ())
G_DECLARE_FINAL_TYPE (TfWindow, tf_window, TF, WINDOW, AdwApplicationWindow)

TfWindow *tf_window_new (GtkApplication *application, TfLibrary *library, GSettings *settings);

TfController *tf_window_get_controller (TfWindow *self);
TfToast *tf_window_get_toast (TfWindow *self);
void tf_window_push (TfWindow *self, GtkWidget *page);
