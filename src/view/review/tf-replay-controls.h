#pragma once

#include "tf-replay.h"

#include <gtk/gtk.h>

/* The buttons that go through a replay, by the review.* actions. While it plays, its pace takes
 * the place of those that step. Its property is the replay. */
#define TF_TYPE_REPLAY_CONTROLS (tf_replay_controls_get_type ())
G_DECLARE_FINAL_TYPE (TfReplayControls, tf_replay_controls, TF, REPLAY_CONTROLS, GtkBox)
