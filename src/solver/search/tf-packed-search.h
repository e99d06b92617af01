#pragma once

#include "tf-advice.h"
#include "tf-arena.h"
#include "tf-evaluator.h"
#include "tf-memo.h"

/* Expectimax over an evaluator of risk, for packed boards. */
typedef struct TfPackedSearch TfPackedSearch;

/* Both are borrowed. */
TfPackedSearch *tf_packed_search_new (const TfEvaluator *evaluator, TfMemo *memo);
void tf_packed_search_free (TfPackedSearch *self);

/* The effort multiplies the level's. The examined move, if there is one, stays in the running to
 * the end. */
TfAdvice tf_packed_search_advise (TfPackedSearch *self, const TfArena *arena, TfPacked board,
                                  TfLevel level, TfPurpose purpose, float effort,
                                  const TfDirection *examined);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfPackedSearch, tf_packed_search_free)
