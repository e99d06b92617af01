#pragma once

#include "tf-advice.h"
#include "tf-rules.h"

/* Makes a hint of a solver's advice for a board that has no chances. */
void tf_uncoached_order (const TfRules *rules, const TfBoard *board, TfAdvice *advice);
