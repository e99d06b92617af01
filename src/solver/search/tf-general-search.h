#pragma once

#include "tf-advice.h"
#include "tf-evaluator.h"
#include "tf-memo.h"
#include "tf-rules.h"

/* Expectimax for any size, rule set and tile, through the game's own rules. */
TfAdvice tf_general_search_advise (const TfEvaluator *evaluator, TfMemo *memo, const TfRules *rules,
                                   const TfBoard *board, TfLevel level);
