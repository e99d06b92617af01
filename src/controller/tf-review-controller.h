#pragma once

#include "tf-controller.h"
#include "tf-library.h"
#include "tf-replay.h"
#include "tf-reviewer.h"

/* The review.* actions, which go through a copy of one stored game: seek, step, leap, mistake,
 * play, recorded-pace, faster, slower, branch, switch-judge and practise. It has the game judged,
 * gives the library the result, and then goes to where the game turned.
 *
 * The properties replay and reviewer are NULL until the game is loaded, and there is another
 * reviewer for each switch of the judge. Signals:
 *
 *   stepped                            an action is about to move the replay
 *   concluded                          the whole game is judged
 *   withheld                           the game is strict and not over, so it has only a replay
 *   practice-wanted (GArray *puzzles)  the player wants to practise its mistakes
 */
#define TF_TYPE_REVIEW_CONTROLLER (tf_review_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewController, tf_review_controller, TF, REVIEW_CONTROLLER, TfController)

TfReviewController *tf_review_controller_new (TfSession *session, TfLibrary *library, TfGameId id);

TfReplay *tf_review_controller_get_replay (TfReviewController *self);
TfReviewer *tf_review_controller_get_reviewer (TfReviewController *self);
