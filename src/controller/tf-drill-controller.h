#pragma once

#include "tf-controller.h"
#include "tf-drill.h"
#include "tf-library.h"

/* The drill.* actions: push (a letter), rewind and next. It remembers what the player achieves:
 * a lesson in the settings, and the answer to each mistake in the library. It emits blocked after a
 * push that is no move. */
#define TF_TYPE_DRILL_CONTROLLER (tf_drill_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfDrillController, tf_drill_controller, TF, DRILL_CONTROLLER, TfController)

TfDrillController *tf_drill_controller_new_for_lesson (TfSession *session, GSettings *settings,
                                                       const TfLesson *lesson);

/* The array of TfPuzzle must not be empty. */
TfDrillController *tf_drill_controller_new_for_mistakes (TfSession *session, TfLibrary *library,
                                                         GArray *puzzles);

TfDrill *tf_drill_controller_get_drill (TfDrillController *self);

/* NULL in practice. */
const TfLesson *tf_drill_controller_get_lesson (TfDrillController *self);
