#pragma once

#include "tf-reviewer.h"

#include <gtk/gtk.h>

/* The chart of a whole game, as tf-game-chart.h has it. It is the
 * scrubber too, and activates review.seek with the turn under the pointer. Its properties are the
 * reviewer, and the turn at which its cursor stands. */
#define TF_TYPE_TIMELINE (tf_timeline_get_type ())
G_DECLARE_FINAL_TYPE (TfTimeline, tf_timeline, TF, TIMELINE, GtkWidget)
