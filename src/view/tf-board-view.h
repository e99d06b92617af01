#pragma once

#include "tf-game.h"
#include "tf-paint.h"

/* The board: a grid with one child for each cell, which follows a game's signals. Its tray reaches
 * a little past its bounds, and TfStage leaves room for that. */
#define TF_TYPE_BOARD_VIEW (tf_board_view_get_type ())
G_DECLARE_FINAL_TYPE (TfBoardView, tf_board_view, TF, BOARD_VIEW, GtkGrid)

/* A view follows one game for life. */
void tf_board_view_follow (TfBoardView *self, TfGame *game);

TfSize tf_board_view_get_size (TfBoardView *self);

/* Arrows belong to a position, so any change of the board takes them away. */
void tf_board_view_add_arrow (TfBoardView *self, TfDirection direction, TfArrowKind kind);
void tf_board_view_clear_arrows (TfBoardView *self);
