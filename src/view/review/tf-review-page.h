#pragma once

#include "tf-page.h"
#include "tf-review-controller.h"

/* Replays a copy of a stored game, with the verdict on each move. At each turn the board
 * shows the position from which the next move was made. */
#define TF_TYPE_REVIEW_PAGE (tf_review_page_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewPage, tf_review_page, TF, REVIEW_PAGE, TfPage)

GtkWidget *tf_review_page_new (TfReviewController *controller);
