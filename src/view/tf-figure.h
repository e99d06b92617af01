#pragma once

#include <gtk/gtk.h>

/* A number under its caption. The caption is a property. */
#define TF_TYPE_FIGURE (tf_figure_get_type ())
G_DECLARE_FINAL_TYPE (TfFigure, tf_figure, TF, FIGURE, GtkBox)

void tf_figure_set_text (TfFigure *self, const char *text);
void tf_figure_set_number (TfFigure *self, guint64 number);

/* Shows how much the number has just grown, unless that is 0. */
void tf_figure_set_gain (TfFigure *self, guint64 gain);

/* Names a widget after the figures that are its children, for when it takes the focus. */
void tf_figure_name_row (GtkWidget *row);
