#pragma once

#include "tf-reason.h"

/* Translated, short enough for one line, and with no full stop. */

/* What is wrong with a move: "Pulls 512 out of its corner". NULL where there is no fault. */
char *tf_reason_describe (const TfReason *reason);

/* What is right with the first move of a hint, given tf_reason_for_hint(): "Keeps 512 in its
 * corner". Never NULL. */
char *tf_reason_describe_hint (const TfReason *reason, const TfAdvice *hint);

/* "You left your corner 4 times". NULL where there is no fault. */
char *tf_fault_describe_habit (TfFault fault, guint count);
