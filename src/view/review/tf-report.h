#pragma once

#include "tf-reviewer.h"

#include <gtk/gtk.h>

/* The sum of a review: accuracy, the count of each grade, and the turning points, which activate
 * review.seek. Its property is the reviewer. */
#define TF_TYPE_REPORT (tf_report_get_type ())
G_DECLARE_FINAL_TYPE (TfReport, tf_report, TF, REPORT, GtkBox)

/* How far the review has come, and then the accuracy, if the game has one. */
char *tf_report_write_headline (TfReviewer *reviewer);
