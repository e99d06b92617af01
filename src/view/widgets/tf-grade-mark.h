#pragma once

#include "tf-verdict.h"

#include <gtk/gtk.h>

/* A grade as a small shape in a colour: a star, a disc, a diamond, a triangle or a cross. */
#define TF_TYPE_GRADE_MARK (tf_grade_mark_get_type ())
G_DECLARE_FINAL_TYPE (TfGradeMark, tf_grade_mark, TF, GRADE_MARK, GtkWidget)

GtkWidget *tf_grade_mark_new (TfGrade grade);
void tf_grade_mark_set_grade (TfGradeMark *self, TfGrade grade);

/* These three are for the grades that count, from best to blunder. */
const char *tf_grade_name (TfGrade grade);
void tf_grade_set_source (cairo_t *cr, TfGrade grade);
void tf_grade_draw (cairo_t *cr, TfGrade grade, double x, double y, double radius);
