#pragma once

#include "tf-messages.h"
#include "tf-review-controller.h"

/* Both put what the copy.* actions give on the clipboard. Call them before the page is shown. */

/* The page that shows the game gets the keys. The owner of the actions is that page or its window.
 */
void tf_copying_attach (GtkWidget *owner, GtkWidget *page, TfGame *game, TfLibrary *library,
                        TfMessages *messages);

/* The page gets actions of its own, with their keys and a menu in its header bar. */
void tf_copying_attach_to_review (GtkWidget *page, TfReviewController *review, TfLibrary *library,
                                  TfMessages *messages);
