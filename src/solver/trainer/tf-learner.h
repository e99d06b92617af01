#pragma once

#include "tf-network.h"
#include "tf-training-game.h"

/* The running sums of a weight's errors. While they lean one way the weight learns quickly; once
 * they cancel out it settles. */
typedef struct {
  float error;
  float absolute_error;
} TfCoherence;

/* All that is learnt. Threads share it without locks: now and then one overwrites another's small
 * step, which costs far less than waiting would. */
typedef struct {
  const TfNetworkSource *source;
  float *weights;
  TfCoherence *coherences;
  /* The network of the source's base, if it has one. It learns nothing. */
  const TfNetwork *base;
} TfModel;

/* Plays against chance and learns from each move. Without a goal it plays as well as it can; with
 * one it shares the moves with simulated people, and so learns their chances. One for each thread.
 */
typedef struct TfLearner TfLearner;

TfLearner *tf_learner_new (TfModel model, guint64 seed, TfRegimen regimen);
void tf_learner_free (TfLearner *self);

/* Plays a little more than so many moves, and adds the games that end to the tally. */
void tf_learner_practise (TfLearner *self, guint moves, TfTally *tally);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfLearner, tf_learner_free)
