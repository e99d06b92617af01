#pragma once

#include "tf-fault.h"
#include "tf-loader.h"

#define TF_NO_ACCURACY (-1.0)

/* Of a game as it now stands. */
typedef enum {
  TF_REVIEW_NONE,
  /* By release 1.0, whose accuracy was on another scale. */
  TF_REVIEW_OUTDATED,
  TF_REVIEW_CURRENT,
} TfReviewState;

/* All that is known of a stored game without replaying it. */
typedef struct {
  TfGameId id;
  const TfRules *rules;
  guint64 seed;
  TfGameInfo info;
  /* At the cursor: board, size, moves, score and play time. */
  TfPosition position;
  /* Turns that were undone count too. */
  guint length;
  /* Unix time of the last move, in seconds. */
  gint64 played;
  /* From 0 to 1, or TF_NO_ACCURACY unless the game was reviewed as it now stands. */
  double accuracy;
  TfReviewState review;
  /* How many of its mistakes have each fault. */
  guint16 faults[TF_N_FAULTS];
  gboolean deleted;
} TfSummary;

TfVariant tf_summary_get_variant (const TfSummary *self);
TfGameKind tf_summary_get_kind (const TfSummary *self);

/* Whether the player made every move up to the cursor, from a dealt board. What counts in records
 * and statistics is in the info's two results. */
gboolean tf_summary_is_own (const TfSummary *self);

/* Whether it is a game of the history: not deleted, and not just as it was dealt. */
gboolean tf_summary_is_listed (const TfSummary *self);

/* Puts the game that was played longer ago first. */
int tf_summary_compare_played (const TfSummary *a, const TfSummary *b);
