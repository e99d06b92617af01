#pragma once

#include "tf-advice.h"
#include "tf-fault.h"
#include "tf-rules.h"

/* Something that is true of one move and not of a better one. */
typedef struct {
  TfFault fault;
  /* The tile that the sentence names, if it names one. */
  TfRank rank;
  /* From 0 to 1, for the faults that have odds. */
  float odds;
  /* The tiles that it is about, by their cells before the move. */
  guint8 n_cells;
  guint8 cells[TF_MAX_SIDE];
} TfReason;

/* Why the first of two legal moves is the worse, on a board of any size. The fault is none where
 * nothing simple can be said. */
TfReason tf_reason_find (const TfRules *rules, const TfBoard *board, TfDirection worse,
                         TfDirection better);

/* What the first move of a hint avoids: a fault of the best move that is not as fine and has one.
 */
TfReason tf_reason_for_hint (const TfRules *rules, const TfBoard *board, const TfAdvice *hint);
