#pragma once

#include "tf-record.h"

/* Names a game in the library. Never 0. */
typedef gint64 TfGameId;

#define TF_NO_ACCURACY (-1.0)

#define TF_N_SIDES (TF_MAX_SIDE - TF_MIN_SIDE + 1)
#define TF_N_KINDS (TF_N_RULES * TF_N_SIDES * TF_N_SIDES)

/* Games of one kind share a best score and statistics. */
typedef struct {
  const TfRules *rules;
  TfSize size;
} TfKind;

/* All that is known of a stored game without replaying it. */
typedef struct {
  TfGameId id;
  const TfRules *rules;
  guint64 seed;
  TfNotes notes;
  /* At the cursor: board, size, moves, score and play time. */
  TfPosition position;
  /* Turns that were undone count too. */
  guint length;
  /* Unix time of the last move, in seconds. */
  gint64 played;
  /* From 0 to 1, or TF_NO_ACCURACY unless the game was reviewed as it now stands. */
  double accuracy;
} TfSummary;

/* Numbers the kinds from 0, by rules and then by size. */
guint tf_kind_index (TfKind kind);
gboolean tf_kind_equal (TfKind a, TfKind b);

TfKind tf_summary_get_kind (const TfSummary *self);

/* Whether the player made every move, from a dealt board. Only such games set records and count in
 * the statistics. */
gboolean tf_summary_is_own (const TfSummary *self);

/* Whether the player undid a move or asked for a hint. */
gboolean tf_summary_had_help (const TfSummary *self);

/* Puts the game that was played longer ago first. */
int tf_summary_compare_played (const TfSummary *a, const TfSummary *b);
