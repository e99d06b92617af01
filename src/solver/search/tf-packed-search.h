#pragma once

#include "tf-advice.h"
#include "tf-evaluator.h"
#include "tf-memo.h"
#include "tf-rules.h"

/* Expectimax over an evaluator of risk, for 4x4 boards that get one new tile anywhere. */
typedef struct TfPackedSearch TfPackedSearch;

/* Both are borrowed. */
TfPackedSearch *tf_packed_search_new (const TfEvaluator *evaluator, TfMemo *memo);
void tf_packed_search_free (TfPackedSearch *self);

/* The examined move, if there is one, stays in the running to the end. */
TfAdvice tf_packed_search_advise (TfPackedSearch *self, const TfRules *rules, TfPacked board,
                                  TfLevel level, const TfDirection *examined);
