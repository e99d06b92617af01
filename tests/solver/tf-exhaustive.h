#pragma once

#include "tf-rules.h"

typedef enum {
  /* The mean number of moves that the game lasts, the one that is rated included. */
  TF_AIM_MOVES,
  /* The mean score at its end, counting from 0. */
  TF_AIM_SCORE,
  /* The chance that it ends with the goal, or a larger tile. */
  TF_AIM_GOAL,
} TfAim;

/* The plainest search there is, to check the real ones against. It follows every line of play to
 * the end of the game, so it suits boards of up to six cells. */
typedef struct {
  const TfRules *rules;
  TfAim aim;
  TfRank goal;
  /* Starts as NULL. */
  GHashTable *known;
} TfExhaustive;

/* What perfect play for the aim achieves; 0 if the push is no move. */
double tf_exhaustive_rate (TfExhaustive *self, const TfBoard *board, TfDirection direction);
double tf_exhaustive_rate_best (TfExhaustive *self, const TfBoard *board);
void tf_exhaustive_clear (TfExhaustive *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfExhaustive, tf_exhaustive_clear)
