#pragma once

#include "tf-evaluator.h"
#include "tf-rules.h"

/* What the coach asks about the moves of one board. */
typedef struct {
  const TfEvaluator *evaluator;
  const TfRowTables *tables;
  const TfRules *rules;
  TfPacked board;
  TfPacked slid[TF_N_DIRECTIONS];
  TfRank goal;
} TfQuestion;

/* The chance of the goal after each legal move: simulated people play on for a few moves, and the
 * network judges where they get to. Their new tiles depend on the board alone. */
void tf_playouts_find_chances (const TfQuestion *question, float chances[TF_N_DIRECTIONS]);
