#pragma once

#include <gtk/gtk.h>

/* The popover beside New Game, which keeps the rules and size of the next game in the settings. */
GtkWidget *tf_game_chooser_new (GSettings *settings);
