#pragma once

#include "tf-page.h"
#include "tf-reviewer.h"

/* Sets the turning points of a finished review one after another, and grades the player's answer
 * to each. Nothing of it is stored. */
#define TF_TYPE_PRACTICE_PAGE (tf_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (TfPracticePage, tf_practice_page, TF, PRACTICE_PAGE, TfPage)

GtkWidget *tf_practice_page_new (TfReviewer *reviewer);
