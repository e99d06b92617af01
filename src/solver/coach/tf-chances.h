#pragma once

#include "tf-playouts.h"

/* The chance that a sound human player makes the goal after each legal move. */
void tf_chances_find (const TfQuestion *question, float chances[TF_N_DIRECTIONS]);
