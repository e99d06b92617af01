#pragma once

#include "tf-rules.h"

/* A 2 or a 4 on every cell. Pairs of tiles along one edge come to no more than that. */
#define TF_MAX_OUTCOMES (2 * TF_MAX_CELLS)

typedef struct {
  TfArrivals arrivals;
  float chance;
} TfOutcome;

/* The chance that a tile arrives alone, given that a draw which places none is made again. */
float tf_odds_of_lone_tile (const TfRules *rules, guint n_cells);

/* Lists all that tf_rules_draw() can give after a move, and counts them. */
guint tf_odds_list (const TfRules *rules, const TfBoard *slid, TfDirection direction,
                    TfOutcome outcomes[TF_MAX_OUTCOMES]);
