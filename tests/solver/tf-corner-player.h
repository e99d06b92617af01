#pragma once

#include "tf-rules.h"

/* A simulated corner player for any size, who shares nothing with the search. It wants the tiles in
 * a snake from the top left, and plans two pushes with no thought for new tiles. The board must
 * have a move. */
TfDirection tf_corner_player_choose (const TfRules *rules, const TfBoard *board);
