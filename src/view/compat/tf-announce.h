#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak, wherever the focus is in the widget's window. It stands in for
 * gtk_accessible_announce() (GTK 4.14). */
void tf_announce (GtkWidget *widget, const char *text);

/* The same for news that comes as a menu or dialog closes. A move of the focus cuts speech short,
 * so this waits until the window is active and its focus at rest. Later news takes the place of any
 * that waits.
 */
void tf_announce_when_settled (GtkWidget *widget, const char *text);
