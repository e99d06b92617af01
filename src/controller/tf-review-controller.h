#pragma once

#include "tf-controller.h"
#include "tf-library.h"
#include "tf-replay.h"
#include "tf-reviewer.h"

/* The review.* actions, which go through a copy of one stored game: seek, step, leap, mistake, play,
 * faster, slower and branch. It has the game judged, and gives the library its accuracy.
 *
 * The properties replay and reviewer are NULL until the game is loaded. It emits stepped just
 * before an action moves the replay by hand. */
#define TF_TYPE_REVIEW_CONTROLLER (tf_review_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewController, tf_review_controller, TF, REVIEW_CONTROLLER, TfController)

TfReviewController *tf_review_controller_new (TfSession *session, TfLibrary *library, TfGameId id);

TfReplay *tf_review_controller_get_replay (TfReviewController *self);
TfReviewer *tf_review_controller_get_reviewer (TfReviewController *self);
