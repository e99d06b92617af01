#pragma once

#include "tf-reviewer.h"

#include <gtk/gtk.h>

/* The details of a review: the count of each grade, and the turning points, which activate
 * review.seek. Its property is the reviewer. */
#define TF_TYPE_REPORT (tf_report_get_type ())
G_DECLARE_FINAL_TYPE (TfReport, tf_report, TF, REPORT, GtkBox)
