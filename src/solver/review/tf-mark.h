#pragma once

#include "tf-verdict.h"

#define TF_MARK_LOSS_STEPS 1000000
#define TF_MARK_CHANCE_STEPS 10000

/* What a review keeps of each verdict: enough for a chart, a summary or a row of a table. */
typedef struct {
  guint loss : 20;
  TfGrade grade : 4;
  TfFault fault : 5;
  /* The first move of the advice. */
  TfDirection best : 2;
  /* Whether the move made a tile larger than any before it. */
  guint milestone : 1;
  /* Whether the new tiles ended the game. */
  guint fatal : 1;
  guint has_chances : 1;
  guint best_chance : 14;
  guint chance : 14;
} TfMark;

G_STATIC_ASSERT (sizeof (TfMark) == 8);

/* The boards are those before the turn and after it. */
TfMark tf_mark_from_verdict (const TfVerdict *verdict, TfDirection played, const TfBoard *before,
                             const TfBoard *after);

static inline double
tf_mark_get_loss (const TfMark *self)
{
  return (double) self->loss / TF_MARK_LOSS_STEPS;
}

/* If it has chances: that of the goal as the board stood, and after the move played. A chart that
 * joins them shows a fall from a move within a turn, and a fall from tiles between two turns. */
static inline double
tf_mark_get_chance_before (const TfMark *self)
{
  return (double) self->best_chance / TF_MARK_CHANCE_STEPS;
}

static inline double
tf_mark_get_chance_after (const TfMark *self)
{
  return (double) self->chance / TF_MARK_CHANCE_STEPS;
}

/* How far the turn's new tiles lowered the chance, if that was a setback, and otherwise 0. The next
 * mark is NULL after the last turn. */
double tf_mark_get_fall_from_tiles (const TfMark *self, const TfMark *next);
