#pragma once

#include "tf-game.h"
#include "tf-paint.h"
#include "tf-reason.h"

/* The board: a grid with one child for each cell, which listens to the game that is its
 * property. Its tray reaches a little past its bounds, and TfBoardLayout leaves room for that. */
#define TF_TYPE_BOARD_VIEW (tf_board_view_get_type ())
G_DECLARE_FINAL_TYPE (TfBoardView, tf_board_view, TF, BOARD_VIEW, GtkGrid)

TfGame *tf_board_view_get_game (TfBoardView *self);
TfSize tf_board_view_get_size (TfBoardView *self);
const TfBoard *tf_board_view_get_board (TfBoardView *self);

/* For a view that has no game. It plays out the change that led to the board, unless that is NULL.
 */
void tf_board_view_show (TfBoardView *self, const TfBoard *board, const TfChange *change);

/* Marks the cell that the player has chosen, until the size changes. */
#define TF_NO_CURSOR G_MAXUINT
void tf_board_view_set_cursor (TfBoardView *self, guint cell);

/* Arrows and rings belong to a position, so any change of the board takes them away. A ring goes
 * round each tile of the reason, where it is after the slide if one is given. */
void tf_board_view_add_arrow (TfBoardView *self, TfDirection direction, TfArrowKind kind);
void tf_board_view_ring_tiles (TfBoardView *self, const TfReason *reason, const TfSlide *since);
void tf_board_view_clear_marks (TfBoardView *self);
