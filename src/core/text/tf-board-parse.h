#pragma once

#include "tf-board.h"

/* As tf_board_parse(), but a position code that names no size has this one, unless it is NULL. */
gboolean tf_board_parse_with_size (const char *text, const TfSize *size, TfBoard *board,
                                   GError **error);
