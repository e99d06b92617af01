#pragma once

#include "tf-palette.h"

#include <gtk/gtk.h>

/* A still picture of a board, as large as fits the size that is requested for it. */
#define TF_TYPE_BOARD_PICTURE (tf_board_picture_get_type ())
G_DECLARE_FINAL_TYPE (TfBoardPicture, tf_board_picture, TF, BOARD_PICTURE, GtkWidget)

/* A single row will do too. */
void tf_board_picture_set_board (TfBoardPicture *self, const TfBoard *board);

/* From now on it keeps to this palette, whichever the player chooses. */
void tf_board_picture_set_palette (TfBoardPicture *self, TfPaletteId palette);
