#pragma once

#include "tf-arena.h"
#include "tf-evaluator.h"
#include "tf-layer.h"

/* A search of a 4x4 game that is hundreds of moves deep. Every move raises the sum of the tiles, so
 * boards fall into layers, and most lines of play soon meet again. A round follows the games up
 * through the layers, keeping to the boards that most come to, and then works out those boards'
 * risks from the top down. An evaluator judges the rest. */
typedef struct TfStudy TfStudy;

/* It covers the play from an array of boards before a move, until the tiles add up to the last sum.
 * The array and the evaluator are borrowed. */
TfStudy *tf_study_new (const TfArena *arena, const TfEvaluator *evaluator, const GArray *starts,
                       guint last_sum);
void tf_study_free (TfStudy *self);

/* Studies so many boards of each layer, and returns the mean risk of the starts. A move that gives
 * away the curiosity, as a share of the chance to survive, is tried about a third as often as the
 * best. Each round builds on those before it. */
float tf_study_run_round (TfStudy *self, guint width, float curiosity);

/* Returns an array of the TfSpots that the best play comes to most often, and that were studied: up
 * to so many of each layer. */
GArray *tf_study_list_play (TfStudy *self, guint width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfStudy, tf_study_free)
