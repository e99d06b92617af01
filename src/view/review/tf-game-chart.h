#pragma once

#include "tf-reviewer.h"

#include <gtk/gtk.h>

/* The picture of a review. With a coach it is the chance of the goal through the game, where a fall
 * from a move has its grade's mark and a fall from a new tile a ring. Without one it is a bar for
 * each move's loss. The large tiles stand below, where they were first made. */

/* The plot leaves this much free on each side. */
#define TF_GAME_CHART_MARGIN 8

/* Both use the widget's font, and the second its colour and size. */
int tf_game_chart_measure_height (GtkWidget *widget);
void tf_game_chart_draw (cairo_t *cr, GtkWidget *widget, TfReviewer *reviewer);
