#pragma once

#include "tf-review-controller.h"

/* The copy.* actions: position, code and picture for the board on show, result for its game, and
 * result-of for the stored game with an id. For the clipboard, it emits:
 *
 *   text-copied (const char *)
 *   board-copied (const TfBoard *)  which is to become a picture
 */
#define TF_TYPE_COPY_CONTROLLER (tf_copy_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfCopyController, tf_copy_controller, TF, COPY_CONTROLLER, TfController)

/* It copies no board in a pause, and no position of a strict game that is not over. */
TfCopyController *tf_copy_controller_new (TfGame *game, TfLibrary *library);

/* Its actions wait until the review has its game. The result is then that of the whole game. */
TfCopyController *tf_copy_controller_new_for_review (TfReviewController *review,
                                                     TfLibrary *library);
