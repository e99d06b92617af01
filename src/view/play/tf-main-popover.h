#pragma once

#include <gtk/gtk.h>

/* Gives a button the main menu, which begins with a picture for each page. It is built when it is
 * first opened, to keep it out of the launch. */
void tf_main_popover_attach (GtkMenuButton *button);
