#pragma once

#include "tf-reviewer.h"

#include <gtk/gtk.h>

/* What a review comes to: where the game turned, the habit that cost most, how much was luck, and
 * who says so. Its property is the reviewer. */
#define TF_TYPE_CONCLUSION_CARD (tf_conclusion_card_get_type ())
G_DECLARE_FINAL_TYPE (TfConclusionCard, tf_conclusion_card, TF, CONCLUSION_CARD, GtkBox)

/* How far the review has come, and then the accuracy, if the game has one. */
char *tf_conclusion_card_write_headline (TfReviewer *reviewer);

/* All that the card says, for a screen reader. */
char *tf_conclusion_card_write_speech (TfReviewer *reviewer);
