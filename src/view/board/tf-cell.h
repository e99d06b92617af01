#pragma once

#include "tf-board.h"

#include <gtk/gtk.h>

/* One place on the board. What it draws lags behind what it holds while tiles slide. */
#define TF_TYPE_CELL (tf_cell_get_type ())
G_DECLARE_FINAL_TYPE (TfCell, tf_cell, TF, CELL, GtkWidget)

/* Rows and columns count from 0. */
TfCell *tf_cell_new (guint row, guint column);

/* "16, row 1, column 2". */
char *tf_cell_describe (TfRank rank, guint row, guint column);

/* Sets the tile that a screen reader finds here. */
void tf_cell_hold (TfCell *self, TfRank rank);

void tf_cell_show (TfCell *self, TfRank rank);
TfRank tf_cell_get_shown (TfCell *self);
