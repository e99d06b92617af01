#pragma once

#include "tf-evaluator.h"
#include "tf-rules.h"
#include "tf-shape.h"

/* The solver plays to last, not for a tile. */
#define TF_NO_GOAL 0

/* Where an evaluator comes from, and what it is for. */
typedef struct TfNetworkSource TfNetworkSource;

struct TfNetworkSource {
  /* The weights are in a file of this name. */
  const char *name;
  const TfShape *shape;
  /* The rules that it learnt by. */
  const TfRules *rules;
  TfRank first_goal;
  TfRank last_goal;
  /* The goal that people find hard, but often make. */
  TfRank fair_goal;
  /* For the solver's: how hard each level searches, for play and for a hint or verdict. Where risks
   * are high a search finds more to doubt, and takes longer. */
  float playing_effort;
  float assessing_effort;
  /* For the solver's: the share of a board's risk by which it may wrongly put one move behind
   * another, so that no move is blamed for that much. */
  float bias;
  /* For the solver's: the share of a board's risk by which its losses may be off, so that accuracy
   * forgives that much. */
  double doubt;
  /* For the solver's: whether it takes a 32768 for a 16384. Few games get further, and they meet
   * the same troubles again, so it plays them with their largest tiles halved. */
  gboolean starts_over;
  /* Rules with no network of their own that it serves as well, or NULL. */
  const TfRules *other_rules;
  /* The network that it builds on, or NULL. That one has no base. */
  const TfNetworkSource *base;
};

#define TF_N_NETWORKS 11
extern const TfNetworkSource tf_network_sources[TF_N_NETWORKS];

/* The tile that a person plays for: the coach's first goal, and after that each next one. */
TfRank tf_goal_after (const TfRules *rules, TfSize size, TfRank highest);

/* Returns NULL where there is only the rule of thumb. A source also serves its size on end. Touches
 * no file. */
const TfNetworkSource *tf_network_source_find (const TfRules *rules, TfSize size, TfRank goal);

/* Any thread may call it. The first call maps the installed file, or the one in $TWOFOLD_DATA_DIR,
 * and checks it whole, after its base's; the evaluator then lasts as long as the program. The error
 * is a translated sentence that names the file. */
const TfEvaluator *tf_network_source_load (const TfNetworkSource *self, GError **error);
