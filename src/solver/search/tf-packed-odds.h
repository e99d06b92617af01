#pragma once

#include "tf-arena.h"

/* A 2 or a 4 on every cell, or on one or two cells of an edge. */
#define TF_MAX_PACKED_OUTCOMES (2 * TF_PACKED_MAX_SIDE * TF_PACKED_MAX_SIDE)

typedef struct {
  TfPacked board;
  float chance;
} TfPackedOutcome;

/* Lists the boards that the new tiles can make of what a move left, and counts them. */
guint tf_packed_odds_list (const TfArena *arena, TfPacked slid, TfDirection direction,
                           TfPackedOutcome outcomes[TF_MAX_PACKED_OUTCOMES]);
