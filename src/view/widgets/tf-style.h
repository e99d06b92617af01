#pragma once

#include <gtk/gtk.h>

void tf_style_toggle (GtkWidget *widget, const char *css_class, gboolean present);

/* Keeps a widget and all in it from mirroring in a right-to-left language. */
void tf_style_keep_left_to_right (GtkWidget *widget);
