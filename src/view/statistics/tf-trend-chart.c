#include "tf-trend-chart.h"

#include "tf-chart-text.h"
#include "tf-locale.h"
#include "tf-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 164
#define LEAST_WIDTH 200
#define GAP 8
#define DOT_RADIUS 3.0

/* With more games than fit this far apart, each point is the mean of several. */
#define LEAST_STEP 10

struct _TfTrendChart {
  GtkBox parent_instance;

  GtkWidget *area;
  GtkLabel *verdict;

  GArray *samples;
  TfTrendUnit unit;
  TfTrend trend;
};

typedef struct {
  cairo_rectangle_t box;
  guint n_points;
  double ceiling;
} Plot;

G_DEFINE_FINAL_TYPE (TfTrendChart, tf_trend_chart, GTK_TYPE_BOX)

static const TfSample *
sample_at (const TfTrendChart *self, guint index)
{
  return &g_array_index (self->samples, TfSample, index);
}

static char *
format_value (const TfTrendChart *self, double value)
{
  if (self->unit == TF_TREND_RATE && value != round (value))
    return g_strdup_printf ("%.1f", value);

  return self->unit == TF_TREND_SHARE ? tf_words_percent (value, 0)
                                      : tf_locale_format_number ((guint64) round (value));
}

static double
value_of_point (const TfTrendChart *self, const Plot *plot, guint point)
{
  const guint first = (guint) ((guint64) point * self->samples->len / plot->n_points);
  const guint end = (guint) ((guint64) (point + 1) * self->samples->len / plot->n_points);
  double sum = 0;

  for (guint i = first; i < end; i++)
    sum += sample_at (self, i)->value;

  return sum / (end - first);
}

static double
x_of (const Plot *plot, guint point)
{
  return plot->box.x + plot->box.width * (point + 0.5) / plot->n_points;
}

static double
y_of (const Plot *plot, double value)
{
  return plot->box.y + plot->box.height * (1 - value / plot->ceiling);
}

/* Rounds up to a number whose half is round too. */
static double
round_ceiling (double highest)
{
  const double step = 2 * pow (10, floor (log10 (MAX (highest, 2) / 2)));

  return ceil (MAX (highest, 2) / step) * step;
}

/* The scale fits the points, not the samples, or one great game would flatten the rest. */
static Plot
lay_out (TfTrendChart *self, int width, int height)
{
  Plot plot = { .n_points = CLAMP ((guint) width / LEAST_STEP, 1, self->samples->len) };
  double highest = MAX (self->trend.first, self->trend.last);
  g_autofree char *top = NULL;
  PangoRectangle label;

  for (guint point = 0; point < plot.n_points; point++) {
    const double value = value_of_point (self, &plot, point);

    highest = MAX (highest, value);
  }
  plot.ceiling = self->unit == TF_TREND_SHARE ? 1 : round_ceiling (highest);

  top = format_value (self, plot.ceiling);
  label = tf_chart_measure_text (GTK_WIDGET (self), top);
  plot.box =
      (cairo_rectangle_t){ label.width + GAP, label.height / 2.0,
                           MAX (1, width - label.width - GAP), height - GAP - label.height * 1.5 };
  return plot;
}

static void
draw_axes (TfTrendChart *self, cairo_t *cr, const Plot *plot, GdkRGBA color)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const cairo_rectangle_t *box = &plot->box;
  /* The margin above is half a line. */
  const double dates_y = y_of (plot, 0) + GAP + box->y;
  g_autofree char *first = tf_words_date (sample_at (self, 0)->time);
  g_autofree char *last = tf_words_date (sample_at (self, self->samples->len - 1)->time);

  for (guint half = 0; half <= 2; half++) {
    const double y = round (y_of (plot, plot->ceiling * half / 2));
    g_autofree char *value = format_value (self, plot->ceiling * half / 2);

    tf_chart_set_color (cr, color, 0.18F);
    cairo_rectangle (cr, box->x, y, box->width, 1);
    cairo_fill (cr);
    tf_chart_set_color (cr, color, 1);
    tf_chart_draw_text (widget, cr, value, box->x - GAP, y, 1);
  }

  if (tf_chart_measure_text (widget, first).width + tf_chart_measure_text (widget, last).width
      < box->width)
    tf_chart_draw_text (widget, cr, first, box->x, dates_y, 0);
  tf_chart_draw_text (widget, cr, last, box->x + box->width, dates_y, 1);
}

static void
draw_points (TfTrendChart *self, cairo_t *cr, const Plot *plot, GdkRGBA color)
{
  cairo_new_path (cr);
  cairo_set_line_width (cr, 1.5);

  for (guint point = 0; point < plot->n_points; point++) {
    const double x = x_of (plot, point);
    const double y = y_of (plot, value_of_point (self, plot, point));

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
draw_trend (TfTrendChart *self, cairo_t *cr, const Plot *plot, GdkRGBA color)
{
  tf_chart_set_color (cr, color, 0.8F);
  cairo_set_dash (cr, (double[]){ 7, 4 }, 2, 0);
  cairo_move_to (cr, x_of (plot, 0), y_of (plot, self->trend.first));
  cairo_line_to (cr, x_of (plot, plot->n_points - 1), y_of (plot, self->trend.last));
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  TfTrendChart *self = user_data;
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  GdkRGBA ink;
  GdkRGBA accent;
  Plot plot;

  if (self->samples == NULL)
    return;

  gtk_style_context_get_color (style, &ink);
  gtk_style_context_lookup_color (style, "accent_color", &accent);
  plot = lay_out (self, width, height);
  draw_axes (self, cr, &plot, ink);
  draw_points (self, cr, &plot, accent);
  if (self->trend.direction != TF_TREND_UNKNOWN)
    draw_trend (self, cr, &plot, ink);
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

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tf_trend_chart_init (TfTrendChart *self)
{
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", LEAST_WIDTH, "content-height",
                             HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->verdict = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), GAP);
  gtk_box_append (GTK_BOX (self), self->area);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->verdict));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
}

static char *
write_verdict (const TfTrendChart *self)
{
  g_autofree char *first = format_value (self, self->trend.first);
  g_autofree char *last = format_value (self, self->trend.last);

  if (self->trend.direction == TF_TREND_UNKNOWN)
    return g_strdup (_ ("Too few games for a trend."));
  if (self->trend.direction == TF_TREND_STEADY || g_str_equal (first, last))
    /* Translators: under a chart. %s is a score, a percentage or another number. */
    return g_strdup_printf (_ ("No clear trend, at about %s."), last);
  if (self->trend.direction == TF_TREND_RISING)
    /* Translators: under a chart. Each %s is a score, a percentage or another number. */
    return g_strdup_printf (_ ("Rising, from about %s to %s."), first, last);

  /* Translators: under a chart. Each %s is a score, a percentage or another number. */
  return g_strdup_printf (_ ("Falling, from about %s to %s."), first, last);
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
  g_autofree char *verdict = write_verdict (self);
  g_autoptr (GString) both = g_string_new (verdict);

  tf_words_add_sentence (both, text);
  gtk_label_set_label (self->verdict, verdict);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  both->str, -1);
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
  self->trend = tf_trend_fit (samples);

  for (guint i = 0; i < samples->len; i++)
    highest = MAX (highest, sample_at (self, i)->value);

  describe (self, highest);
  gtk_widget_queue_draw (self->area);
}
