#pragma once

#include "tf-slide.h"

/* What setting a position by hand needs. */

/* A quarter turn clockwise, which swaps the numbers of rows and columns. */
TfBoard tf_board_turn (const TfBoard *board);

/* Left for right. */
TfBoard tf_board_mirror (const TfBoard *board);

/* Keeps the tiles that fit, from the top left. */
TfBoard tf_board_resize (const TfBoard *board, TfSize size);

/* Whether turning and mirroring one can give the other. */
gboolean tf_board_is_like (const TfBoard *a, const TfBoard *b);

/* The next cell that way, or the same one at a wall. */
guint tf_size_step (TfSize size, guint cell, TfDirection direction);

/* Reads the digits that have been typed at a cell so far as the smallest tile that begins with
 * them: "10" is 1024, and "0" no tile. A digit that cannot go on with a number starts another, so
 * "42" is a 4 that was changed to a 2. Returns FALSE if no tile begins with that digit. */
gboolean tf_rank_from_digits (const char *digits, TfRank *rank);
