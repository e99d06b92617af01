#include "tf-timeline.h"

#include "tf-chart-text.h"
#include "tf-game-chart.h"

#include <glib/gi18n.h>
#include <math.h>

struct _TfTimeline {
  GtkWidget parent_instance;

  TfReviewer *reviewer;
  GSignalGroup *reviewer_signals;
  guint length;
  guint cursor;

  /* Drawing it goes through every mark, so it is kept while only the cursor moves. */
  GskRenderNode *chart;
};

typedef enum {
  PROP_REVIEWER = 1,
  PROP_TURN,
  N_PROPERTIES,
} TfTimelineProperty;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (TfTimeline, tf_timeline, GTK_TYPE_WIDGET)

static double
plot_width (TfTimeline *self)
{
  return MAX (1, gtk_widget_get_width (GTK_WIDGET (self)) - 2 * TF_GAME_CHART_MARGIN);
}

static double
x_of_turn (TfTimeline *self, guint turn)
{
  return TF_GAME_CHART_MARGIN + plot_width (self) * turn / MAX (self->length, 1);
}

static void
append_strip (GtkWidget *widget, GtkSnapshot *snapshot, double x, double width, float alpha)
{
  const int legend = tf_chart_measure_text (widget, "0").height;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  color.alpha *= alpha;
  gtk_snapshot_append_color (
      snapshot, &color,
      &GRAPHENE_RECT_INIT ((float) round (x), (float) legend, (float) round (width),
                           (float) (gtk_widget_get_height (widget) - legend)));
}

static void
tf_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TfTimeline *self = TF_TIMELINE (widget);

  if (self->reviewer == NULL)
    return;

  if (self->chart == NULL) {
    cairo_t *cr = NULL;

    self->chart = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (
        0, 0, (float) gtk_widget_get_width (widget), (float) gtk_widget_get_height (widget)));
    cr = gsk_cairo_node_get_draw_context (self->chart);
    tf_game_chart_draw (cr, widget, self->reviewer);
    cairo_destroy (cr);
  }

  /* A veil lies over the moves that are not yet judged. */
  if (!tf_reviewer_is_done (self->reviewer)) {
    const double judged = x_of_turn (self, tf_reviewer_count_judged (self->reviewer));

    append_strip (widget, snapshot, judged, x_of_turn (self, self->length) - judged, 0.1F);
  }

  gtk_snapshot_append_node (snapshot, self->chart);
  append_strip (widget, snapshot, x_of_turn (self, self->cursor) - 1, 2, 0.55F);
}

static void
redraw_chart (TfTimeline *self)
{
  g_clear_pointer (&self->chart, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
tf_timeline_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (tf_timeline_parent_class)->css_changed (widget, change);
  redraw_chart (TF_TIMELINE (widget));
}

static void
tf_timeline_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? tf_game_chart_measure_height (widget) : 0;
}

static void
tf_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  redraw_chart (TF_TIMELINE (widget));
}

static void
on_dragged (TfTimeline *self, double unused_x, double unused_y, GtkGesture *drag)
{
  double x = 0;
  double share = 0;

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_get_bounding_box_center (drag, &x, &unused_y);
  share = CLAMP ((x - TF_GAME_CHART_MARGIN) / plot_width (self), 0, 1);

  gtk_widget_activate_action (GTK_WIDGET (self), "review.seek", "u",
                              (guint) round (share * self->length));
}

static void
show_cursor (TfTimeline *self, guint cursor)
{
  self->cursor = cursor;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) self->length,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) self->cursor, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_reviewer (TfTimeline *self, TfReviewer *reviewer)
{
  if (!g_set_object (&self->reviewer, reviewer))
    return;

  self->length = reviewer != NULL ? tf_record_get_length (tf_reviewer_get_record (reviewer)) : 0;
  g_signal_group_set_target (self->reviewer_signals, reviewer);
  show_cursor (self, self->cursor);
  redraw_chart (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REVIEWER]);
}

static void
tf_timeline_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  TfTimeline *self = TF_TIMELINE (object);

  switch ((TfTimelineProperty) id) {
  case PROP_REVIEWER:
    g_value_set_object (value, self->reviewer);
    break;
  case PROP_TURN:
    g_value_set_uint64 (value, self->cursor);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_timeline_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TfTimeline *self = TF_TIMELINE (object);

  switch ((TfTimelineProperty) id) {
  case PROP_REVIEWER:
    set_reviewer (self, g_value_get_object (value));
    break;
  case PROP_TURN:
    show_cursor (self, (guint) g_value_get_uint64 (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
tf_timeline_dispose (GObject *object)
{
  TfTimeline *self = TF_TIMELINE (object);

  g_clear_pointer (&self->chart, gsk_render_node_unref);
  g_clear_object (&self->reviewer_signals);
  g_clear_object (&self->reviewer);

  G_OBJECT_CLASS (tf_timeline_parent_class)->dispose (object);
}

static void
tf_timeline_class_init (TfTimelineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tf_timeline_get_property;
  object_class->set_property = tf_timeline_set_property;
  object_class->dispose = tf_timeline_dispose;

  properties[PROP_REVIEWER] =
      g_param_spec_object ("reviewer", NULL, NULL, TF_TYPE_REVIEWER,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_TURN] = g_param_spec_uint64 ("turn", NULL, NULL, 0, G_MAXUINT, 0,
                                               G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  widget_class->css_changed = tf_timeline_css_changed;
  widget_class->measure = tf_timeline_measure;
  widget_class->size_allocate = tf_timeline_size_allocate;
  widget_class->snapshot = tf_timeline_snapshot;

  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
tf_timeline_init (TfTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_widget_add_css_class (widget, "caption");
  gtk_widget_set_focusable (widget, TRUE);
  /* Translators: a screen reader's name for the chart of a game, which is also a slider. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Timeline"), -1);

  self->reviewer_signals = g_signal_group_new (TF_TYPE_REVIEWER);
  g_signal_group_connect_swapped (self->reviewer_signals, "progressed", G_CALLBACK (redraw_chart),
                                  self);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}
