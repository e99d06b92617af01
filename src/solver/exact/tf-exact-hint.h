#pragma once

#include "tf-advice.h"
#include "tf-rules.h"

/* Both are for a table's advice, as the solver gives it. */

/* Makes the outlooks scores of the whole game, which are above 0, by adding what it takes to merge
 * the board's tiles from 2s. As shares of those, the last few points of a game matter little. */
void tf_exact_count_whole_game (const TfRules *rules, const TfBoard *board, TfAdvice *advice);

/* Does that, and makes a hint of it: the best chance comes first, and of equals the best score. */
void tf_exact_make_hint (const TfRules *rules, const TfBoard *board, TfAdvice *advice);
