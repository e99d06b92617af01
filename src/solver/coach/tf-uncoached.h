#pragma once

#include "tf-advice.h"
#include "tf-rules.h"

/* Makes a hint of a solver's advice for a board that has no chances. An estimate is bent to a
 * corner player's habits: the outlook of a move that needlessly upsets them is lowered. */
void tf_uncoached_order (const TfRules *rules, const TfBoard *board, TfAdvice *advice);
