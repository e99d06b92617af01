#pragma once

#include "tf-container.h"

/* A centred column. Its one TfBoardView gets the largest square cells that fit, and the other
 * children keep close above and below it, at its width. A small or slim board does not squeeze
 * them below the property least-column, which grows with large text. */
#define TF_TYPE_BOARD_LAYOUT (tf_board_layout_get_type ())
G_DECLARE_FINAL_TYPE (TfBoardLayout, tf_board_layout, TF, BOARD_LAYOUT, GtkLayoutManager)
