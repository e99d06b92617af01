#pragma once

#include <gtk/gtk.h>

/* Gives a button its menu, with items that a screen reader can name. */
void tf_menu_attach (GtkMenuButton *button, GMenuModel *menu);

/* Closes any popover inside the widget when that goes out of view. GTK would let one that is taken
 * away while open keep all of the window's input, for good. */
void tf_menu_close_with (GtkWidget *widget);
