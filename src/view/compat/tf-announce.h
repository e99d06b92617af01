#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak. It stands in for gtk_accessible_announce() (GTK 4.14); before that,
 * the text is heard only while the widget has the focus. */
void tf_announce (GtkWidget *widget, const char *text);
