#pragma once

#include "tf-advice.h"
#include "tf-rules.h"

/* Makes a hint of a solver's advice to which the coach has added chances. */
void tf_merit_order (const TfRules *rules, const TfBoard *board, TfAdvice *advice);
