#include "tf-trend-chart.h"

#include "tf-chart-text.h"
#include "tf-locale.h"
#include "tf-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define PLOT_HEIGHT 130
#define LEAST_WIDTH 200
#define GAP 8
#define DOT_RADIUS 3.0

/* With more games than fit this far apart, each point is the mean of several. */
#define LEAST_STEP 7

struct _TfTrendChart {
  GtkWidget parent_instance;

  GArray *samples;
  TfTrendUnit unit;
  double ceiling;
};

G_DEFINE_FINAL_TYPE (TfTrendChart, tf_trend_chart, GTK_TYPE_WIDGET)

static const TfSample *
sample_at (const TfTrendChart *self, guint index)
{
  return &g_array_index (self->samples, TfSample, index);
}

static char *
format_value (const TfTrendChart *self, double value)
{
  return self->unit == TF_TREND_SHARE ? tf_words_percent (value, 0)
                                      : tf_locale_format_number ((guint64) round (value));
}

static void
draw_axes (TfTrendChart *self, cairo_t *cr, const cairo_rectangle_t *plot, double line_height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const double dates_y = plot->y + plot->height + GAP + line_height / 2;
  g_autofree char *first = tf_words_date (sample_at (self, 0)->time);
  g_autofree char *last = tf_words_date (sample_at (self, self->samples->len - 1)->time);
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);

  for (guint half = 0; half <= 2; half++) {
    const double y = round (plot->y + plot->height * (1 - half / 2.0));
    g_autofree char *value = format_value (self, self->ceiling * half / 2);

    tf_chart_set_color (cr, color, 0.18F);
    cairo_rectangle (cr, plot->x, y, plot->width, 1);
    cairo_fill (cr);
    tf_chart_set_color (cr, color, 1);
    tf_chart_draw_text (widget, cr, value, plot->x - GAP, y, 1);
  }

  tf_chart_draw_text (widget, cr, first, plot->x, dates_y, 0);
  tf_chart_draw_text (widget, cr, last, plot->x + plot->width, dates_y, 1);
}

static void
draw_samples (TfTrendChart *self, cairo_t *cr, const cairo_rectangle_t *plot)
{
  const guint count = self->samples->len;
  const guint n_points = CLAMP ((guint) (plot->width / LEAST_STEP), 1, count);
  GdkRGBA color;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), "accent_color",
                                  &color);
  cairo_set_line_width (cr, 1.5);

  for (guint point = 0; point < n_points; point++) {
    const guint first = (guint) ((guint64) point * count / n_points);
    const guint end = (guint) ((guint64) (point + 1) * count / n_points);
    const double x = plot->x + plot->width * (point + 0.5) / n_points;
    double y = plot->y + plot->height;

    for (guint i = first; i < end; i++)
      y -= plot->height * sample_at (self, i)->value / self->ceiling / (end - first);

    tf_chart_set_color (cr, color, 0.5F);
    cairo_line_to (cr, x, y);
    cairo_stroke (cr);
    tf_chart_set_color (cr, color, 1);
    cairo_arc (cr, x, y, DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill (cr);
    cairo_move_to (cr, x, y);
  }
}

static void
tf_trend_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TfTrendChart *self = TF_TREND_CHART (widget);
  const int width = gtk_widget_get_width (widget);
  g_autofree char *top = format_value (self, self->ceiling);
  const PangoRectangle label = tf_chart_measure_text (widget, top);
  const cairo_rectangle_t plot = { label.width + GAP, label.height / 2.0,
                                   MAX (1, width - label.width - GAP), PLOT_HEIGHT };
  cairo_t *cr = NULL;

  if (self->samples == NULL)
    return;

  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) gtk_widget_get_height (widget)));
  draw_axes (self, cr, &plot, label.height);
  cairo_new_path (cr);
  draw_samples (self, cr, &plot);
  cairo_destroy (cr);
}

static void
tf_trend_chart_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int height = PLOT_HEIGHT + GAP + tf_chart_measure_text (widget, "0").height * 3 / 2;

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? height : LEAST_WIDTH;
}

static void
tf_trend_chart_finalize (GObject *object)
{
  g_clear_pointer (&TF_TREND_CHART (object)->samples, g_array_unref);

  G_OBJECT_CLASS (tf_trend_chart_parent_class)->finalize (object);
}

static void
tf_trend_chart_class_init (TfTrendChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tf_trend_chart_finalize;
  widget_class->measure = tf_trend_chart_measure;
  widget_class->snapshot = tf_trend_chart_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tf_trend_chart_init (TfTrendChart *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
}

/* Rounds up to a number whose half is round too. */
static double
round_ceiling (double highest)
{
  const double step = 2 * pow (10, floor (log10 (MAX (highest, 2) / 2)));

  return ceil (MAX (highest, 2) / step) * step;
}

static void
describe (TfTrendChart *self, double highest)
{
  g_autofree char *first = format_value (self, sample_at (self, 0)->value);
  g_autofree char *best = format_value (self, highest);
  g_autofree char *last = format_value (self, sample_at (self, self->samples->len - 1)->value);
  /* Translators: a chart, as a screen reader tells it. Each %s is a score or a percentage. */
  g_autofree char *text =
      g_strdup_printf (_ ("First %s, highest %s, latest %s."), first, best, last);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

void
tf_trend_chart_show (TfTrendChart *self, GArray *samples, TfTrendUnit unit)
{
  double highest = 0;

  g_return_if_fail (TF_IS_TREND_CHART (self));
  g_return_if_fail (samples->len > 0);

  g_clear_pointer (&self->samples, g_array_unref);
  self->samples = g_array_ref (samples);
  self->unit = unit;

  for (guint i = 0; i < samples->len; i++)
    highest = MAX (highest, sample_at (self, i)->value);
  self->ceiling = unit == TF_TREND_SHARE ? 1 : round_ceiling (highest);

  describe (self, highest);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
