#pragma once

#include "tf-palette.h"
#include "tf-slide.h"

#include <gtk/gtk.h>

/* The parts of a board, for the grid and for still pictures alike. The pitch is the distance from
 * one cell to the next, and the origin is the top left corner of the first cell. */

typedef enum {
  TF_ARROW_BEST,
  TF_ARROW_PLAYED,
} TfArrowKind;

/* The largest pitch at which a board and its rim fit. */
int tf_paint_fit_pitch (TfSize size, int width, int height);

/* How far the tray reaches past the cells on each side. */
int tf_paint_rim (int pitch);

/* The tray with its empty cells. */
void tf_paint_tray (GtkSnapshot *snapshot, TfSize size, int pitch);

/* A tile in the first cell, in the widget's font. */
void tf_paint_tile (GtkSnapshot *snapshot, GtkWidget *widget, TfRank rank, int pitch);

/* The tray with all its tiles. */
void tf_paint_board (GtkSnapshot *snapshot, GtkWidget *widget, const TfPalette *palette,
                     const TfBoard *board, int pitch);

/* An arrow on the wall that a push goes to, clear of every number. */
void tf_paint_arrow (GtkSnapshot *snapshot, TfSize size, int pitch, TfDirection direction,
                     TfArrowKind kind);

/* A ring round the tile on a cell. */
void tf_paint_ring (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell);

/* A wider frame round the cell that is chosen. */
void tf_paint_cursor (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell);
