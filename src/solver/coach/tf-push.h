#pragma once

#include "tf-rules.h"

/* A move, and what may come of it once the new tiles are there. */
typedef struct {
  const TfBoard *before;
  TfDirection direction;
  TfBoard slid;
  TfSlide slide;
  /* The chances that there is no move, that there is only one, and that there are some but each
   * pulls the largest tile out of its corner. */
  float fatal;
  float forced;
  float uncornered;
} TfPush;

/* The move must be legal, and the board must outlive the result. */
TfPush tf_push_study (const TfRules *rules, const TfBoard *board, TfDirection direction);

/* Only the chance that the new tiles end the game, which is quick to find. */
float tf_push_find_fatal_odds (const TfRules *rules, const TfBoard *board, TfDirection direction);

/* Whether the tile on this cell merged with another. */
gboolean tf_push_merges (const TfPush *self, guint cell);
