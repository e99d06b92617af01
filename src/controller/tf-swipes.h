#pragma once

#include <gtk/gtk.h>

/* Turns each touch swipe, touchpad swipe or mouse drag on the widget into one game.move action. */
void tf_swipes_bind (GtkWidget *widget);
