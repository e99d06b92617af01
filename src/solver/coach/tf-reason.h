#pragma once

#include "tf-advice.h"
#include "tf-fault.h"
#include "tf-rules.h"

/* Why the first of two legal moves is the worse, on a board of any size. The fault is none where
 * nothing simple can be said. */
TfReason tf_reason_find (const TfRules *rules, const TfBoard *board, TfDirection worse,
                         TfDirection better);

/* What the first move of a hint avoids: a fault of the best move that is not as fine and has one.
 */
TfReason tf_reason_for_hint (const TfRules *rules, const TfBoard *board, const TfAdvice *hint);
