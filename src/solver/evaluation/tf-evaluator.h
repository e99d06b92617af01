#pragma once

#include "tf-packed.h"

/* Each move counts this much less than the one before it. */
#define TF_HORIZON 2048
#define TF_DISCOUNT (1 - 1.F / TF_HORIZON)

/* All that a search knows of evaluation: what a board is worth after the slide, before its new
 * tiles. An evaluator never changes, so threads may share one. Which functions it has decides
 * which search can use it. */
typedef struct TfEvaluator TfEvaluator;

struct TfEvaluator {
  /* For any board: the clutter of a row or column, and from the sum over all of them about how many
   * more moves the board will last. That is always above 0. */
  int (*clutter) (const TfRank *line, guint length);
  float (*moves_left) (TfSize size, int clutter);
  /* For packed boards, as tf_arena_face() gives them: the chance of losing before the goal or,
   * where there is none, of losing at all, discounted by the moves until then. */
  float (*risk) (const TfEvaluator *self, TfPacked slid);
  /* May be NULL. Finds a board's risk in a book, which no search can better. It is marked down to
   * keep play in the book, so it is for picking moves and not for grading them. */
  gboolean (*recall) (const TfEvaluator *self, TfPacked slid, float *risk);
};
