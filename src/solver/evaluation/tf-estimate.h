#pragma once

#include "tf-board.h"

/* A rule of thumb for how many more moves a board of any size will last. Always above 0. */
float tf_estimate_moves_left (const TfBoard *board);
