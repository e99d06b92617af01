#pragma once

#include <gtk/gtk.h>

/* Keeps a boolean property TRUE while the widget is mapped and its window is not put away, as when
 * it is minimised or on another workspace. The target outlives the widget. It stands in for
 * GtkWindow:suspended (GTK 4.12), which Wayland needs, and adds what X11 reports. */
void tf_on_screen_bind (GtkWidget *widget, GObject *target, const char *property);
