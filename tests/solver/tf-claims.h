#pragma once

#include "tf-reason.h"

/* Whether the reason's sentence is true of a legal move, beside another. This is a second, plain
 * reading of each sentence, which shares no code with the finders. */
gboolean tf_claim_holds (const TfReason *reason, const TfRules *rules, const TfBoard *board,
                         TfDirection move, TfDirection other);
