#pragma once

#include <gtk/gtk.h>

/* What the charts share. Text is in the widget's font. */

PangoRectangle tf_chart_measure_text (GtkWidget *widget, const char *text);

/* An alignment of 0 begins the text at x, and one of 1 ends it there. */
void tf_chart_draw_text (GtkWidget *widget, cairo_t *cr, const char *text, double x, double middle,
                         double alignment);

void tf_chart_set_color (cairo_t *cr, GdkRGBA color, float alpha);
