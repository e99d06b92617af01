#pragma once

#include "tf-arena.h"
#include "tf-evaluator.h"

/* Plays a game with a quick search, taking moves back when it is lost, and returns its first board
 * whose tiles add up to at least that sum. */
TfSquare tf_arrival_find (const TfArena *arena, const TfEvaluator *evaluator, guint sum,
                          guint64 seed);
