#pragma once

#include "tf-reviewer.h"

#include <gtk/gtk.h>

/* The sum of a review: accuracy, the count of each grade, and the turning points, which activate
 * review.seek. */
#define TF_TYPE_REPORT (tf_report_get_type ())
G_DECLARE_FINAL_TYPE (TfReport, tf_report, TF, REPORT, GtkBox)

void tf_report_follow (TfReport *self, TfReviewer *reviewer);

/* How far the review has come, and then the accuracy, if the game has one. */
const char *tf_report_get_headline (TfReport *self);
