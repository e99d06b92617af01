#pragma once

#include "tf-board-view.h"

/* A click on a cell activates the first action, with that cell. Space or Enter activates the second
 * while the board has the focus, so that they still press buttons. */
void tf_cell_input_bind (TfBoardView *board, const char *choose, const char *confirm);
