#include "tf-chart-text.h"

#include <math.h>

PangoRectangle
tf_chart_measure_text (GtkWidget *widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  PangoRectangle box;

  pango_layout_get_pixel_extents (layout, NULL, &box);
  return box;
}

void
tf_chart_draw_text (GtkWidget *widget, cairo_t *cr, const char *text, double x, double middle,
                    double alignment)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  const PangoRectangle box = tf_chart_measure_text (widget, text);

  cairo_move_to (cr, round (x - box.width * alignment), round (middle - box.height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

void
tf_chart_set_color (cairo_t *cr, GdkRGBA color, float alpha)
{
  color.alpha *= alpha;
  gdk_cairo_set_source_rgba (cr, &color);
}
