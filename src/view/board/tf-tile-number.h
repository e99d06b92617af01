#pragma once

#include "tf-board.h"

#include <gtk/gtk.h>

/* A number keeps within these shares of the pitch, in the middle of its cell. */
#define TF_TILE_NUMBER_WIDTH 0.76
#define TF_TILE_NUMBER_HEIGHT 0.56

/* Lays out a tile's number in the widget's font, so that it fits the tile. */
PangoLayout *tf_tile_number_lay_out (GtkWidget *widget, TfRank rank, int pitch);

/* Paints it in the first cell. */
void tf_tile_number_paint (GtkSnapshot *snapshot, GtkWidget *widget, TfRank rank, int pitch,
                           const GdkRGBA *color);
