#pragma once

#include <gtk/gtk.h>

/* Throws so many pieces of confetti from the middle of a widget that is inside the overlay. They
 * take no input and are gone in about a second. With animation off, it does nothing. */
void tf_confetti_throw (GtkOverlay *overlay, GtkWidget *from, guint count);
