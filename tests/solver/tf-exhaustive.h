#pragma once

#include "tf-rules.h"

/* The plainest search there is, to check the real ones against. It follows every line of play to
 * the end of the game, so it suits boards of up to six cells. */
typedef struct {
  const TfRules *rules;
  /* Starts as NULL. */
  GHashTable *known;
} TfExhaustive;

/* The mean number of moves that perfect play lasts, this one included; 0 if it is no move. */
double tf_exhaustive_rate (TfExhaustive *self, const TfBoard *board, TfDirection direction);
double tf_exhaustive_rate_best (TfExhaustive *self, const TfBoard *board);
void tf_exhaustive_clear (TfExhaustive *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfExhaustive, tf_exhaustive_clear)
