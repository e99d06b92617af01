#pragma once

#include "tf-game.h"
#include "tf-solver-worker.h"

/* Speaks up right after a mistake, while its property "enabled" is set. Even its silence says
 * something, so it counts as help. On a small board it begins once that is solved. The read-only
 * property "mistake" is what tf_lookout_get_mistake() gives. */
#define TF_TYPE_LOOKOUT (tf_lookout_get_type ())
G_DECLARE_FINAL_TYPE (TfLookout, tf_lookout, TF, LOOKOUT, GObject)

TfLookout *tf_lookout_new (TfGame *game, TfSolverWorker *worker);

/* The verdict on the move just made, if the player made it and it was a mistake, or NULL. */
const TfVerdict *tf_lookout_get_mistake (TfLookout *self);
