#pragma once

#include "tf-summary.h"

/* Which games a question is about. All 0 lets every game pass. */
typedef struct {
  const TfRules *rules;
  TfSize size;
  /* The untranslated name of a TfGameKind. */
  const char *kind;
  gboolean strict;
  gboolean starred;
  gboolean unaided;
  /* Unix time, in seconds. The last move is no earlier. */
  gint64 since;
} TfGameFilter;

/* Whether the game belongs in a list. One that has had any help is not unaided. */
gboolean tf_game_filter_matches (const TfGameFilter *self, const TfSummary *game);

/* Whether the game has a result to rank or count: what the player's own moves achieved, or for an
 * unaided filter what they did before any help. A kind that sets no records has results only when
 * it is asked for, so it is never mixed with the others; each is then where its game stands. */
gboolean tf_game_filter_find_result (const TfGameFilter *self, const TfSummary *game,
                                     TfGameResult *result);
