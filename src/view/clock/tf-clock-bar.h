#pragma once

#include "tf-library.h"

#include <gtk/gtk.h>

/* The clock, the moves a second and the latest split, between buttons for game.pause and the best
 * times. It wakes once a second while the clock runs. It emits split (const char *speech) after a
 * player's move has made a new top tile. */
#define TF_TYPE_CLOCK_BAR (tf_clock_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfClockBar, tf_clock_bar, TF, CLOCK_BAR, GtkBox)

GtkWidget *tf_clock_bar_new (TfGame *game, TfLibrary *library);
