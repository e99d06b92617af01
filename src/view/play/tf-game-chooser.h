#pragma once

#include <gtk/gtk.h>

/* The popover beside New Game, which keeps the rules, size and strictness of the next game in the
 * settings. It also has the switch for game.show-clock. */
GtkWidget *tf_game_chooser_new (GSettings *settings);
