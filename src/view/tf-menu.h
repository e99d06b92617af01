#pragma once

#include <gtk/gtk.h>

/* Gives a button its menu, with items that a screen reader can name. */
void tf_menu_attach (GtkMenuButton *button, GMenuModel *menu);
