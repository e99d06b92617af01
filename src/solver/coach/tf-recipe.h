#pragma once

#include "tf-rules.h"

/* How the coach weighs what it knows, on the way to some of a game's goals. */
typedef struct {
  const TfRules *rules;
  guint n_cells;
  TfRank last_goal;
  /* A move's merit is its chance, plus so many times the solver's outlook as a share of the best.
   * Those shares hardly differ on a roomy board, and on a crowded one they decide. */
  double solvers_say;
  /* The network takes any corner for as good as another, but people have their habits. */
  double uprooting_cost;
  /* Boards are played out once they hold such a tile. */
  TfRank least_played_out;
  /* Inaccuracies and mistakes start at so many times the usual loss. Chances swing more where the
   * board is tight, and less where the goal is far off. */
  float leniency;
  /* The standard error at which a move has had enough playouts. */
  double wanted_error;
} TfRecipe;

/* There is one for every goal that the coach knows. */
const TfRecipe *tf_recipe_find (const TfRules *rules, TfSize size, TfRank goal);
