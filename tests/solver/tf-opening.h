#pragma once

#include "tf-small-game.h"
#include "tf-solver.h"

/* The best mean score and the best chance of the goal, over every deal of a Classic game. The
 * solver must have the table. */
TfWorth tf_opening_rate (TfSolver *solver, TfSize size);
