#pragma once

#include "tf-library.h"

/* Reviews the player's finished games in the background, one at a time and newest first. It begins
 * when a game ends or when it is asked to, never at launch, and passes over games whose board is
 * still to be solved. Dropping it stops the work. */
#define TF_TYPE_REVIEW_QUEUE (tf_review_queue_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewQueue, tf_review_queue, TF, REVIEW_QUEUE, GObject)

TfReviewQueue *tf_review_queue_new (TfSession *session, TfLibrary *library);

void tf_review_queue_catch_up (TfReviewQueue *self);
