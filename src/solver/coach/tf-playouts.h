#pragma once

#include "tf-evaluator.h"
#include "tf-recipe.h"
#include "tf-turning.h"

/* What the coach asks about the moves of one board. */
typedef struct {
  const TfEvaluator *evaluator;
  const TfArena *arena;
  TfPacked board;
  TfPushes pushes;
  TfRank goal;
  const TfRecipe *recipe;
} TfQuestion;

/* The network's view of the chance of the goal after a move. */
static inline float
tf_question_estimate (const TfQuestion *self, TfPackedMove move)
{
  if (tf_packed_holds (move.slid, self->goal))
    return 1;

  return 1
         - self->evaluator->risk (self->evaluator,
                                  tf_arena_face (move.arena, move.slid, move.direction));
}

/* The chance of the goal after each legal move: simulated people play on for a few moves, and the
 * network judges where they get to. Their new tiles depend on the board alone. */
void tf_playouts_find_chances (const TfQuestion *question, float chances[TF_N_DIRECTIONS]);
