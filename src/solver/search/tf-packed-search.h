#pragma once

#include "tf-advice.h"
#include "tf-memo.h"
#include "tf-network.h"
#include "tf-rules.h"

/* Expectimax over the network, for 4x4 boards that get one new tile anywhere. */
typedef struct TfPackedSearch TfPackedSearch;

/* The memo is borrowed. */
TfPackedSearch *tf_packed_search_new (TfNetwork *network, TfMemo *memo);
void tf_packed_search_free (TfPackedSearch *self);

/* The examined move, if there is one, stays in the running to the end. */
TfAdvice tf_packed_search_advise (TfPackedSearch *self, const TfRules *rules, TfPacked board,
                                  TfLevel level, const TfDirection *examined);
