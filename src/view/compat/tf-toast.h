#pragma once

#include <gtk/gtk.h>

/* A short message over the window, which goes by itself. A new one takes the place of the last.
 * It stands in for AdwToastOverlay, whose toasts in libadwaita 1.2 crash if they are dismissed as
 * they slide in. */
#define TF_TYPE_TOAST (tf_toast_get_type ())
G_DECLARE_FINAL_TYPE (TfToast, tf_toast, TF, TOAST, GtkBox)

/* All text is plain. */
void tf_toast_show (TfToast *self, const char *text);

/* The same with a button, which activates an action. The target may be floating. */
void tf_toast_offer (TfToast *self, const char *text, const char *button, const char *action,
                     GVariant *target);

void tf_toast_dismiss (TfToast *self);
