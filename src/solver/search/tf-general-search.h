#pragma once

#include "tf-advice.h"
#include "tf-evaluator.h"
#include "tf-memo.h"
#include "tf-rules.h"

/* Serves any size, rule set and tile. One half of it finds each move's true chance of survival, and
 * the other is expectimax over an evaluator. */
typedef struct TfGeneralSearch TfGeneralSearch;

/* Both are borrowed. */
TfGeneralSearch *tf_general_search_new (const TfEvaluator *evaluator, TfMemo *memo);
void tf_general_search_free (TfGeneralSearch *self);

TfAdvice tf_general_search_advise (TfGeneralSearch *self, const TfRules *rules,
                                   const TfBoard *board, TfLevel level, TfPurpose purpose);
