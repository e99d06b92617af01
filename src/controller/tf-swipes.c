#include "tf-swipes.h"

#include "tf-slide.h"

#include <math.h>

/* The move is made as soon as a swipe is this long, not when it ends. */
#define SWIPE_PIXELS 28

/* X11 measures even a touchpad in clicks of a wheel. */
#define PIXELS_A_CLICK 15
/* Not every touchpad driver says when the fingers lift, so a pause ends a swipe too. */
#define PAUSE_MS 250

typedef struct {
  GtkWidget *widget;
  gboolean spent;
  double scrolled_x;
  double scrolled_y;
  guint32 scrolled_at;
} Swipe;

static void
start_over (Swipe *swipe)
{
  *swipe = (Swipe){ swipe->widget };
}

static void
follow (Swipe *swipe, double x, double y)
{
  const TfDirection across = x < 0 ? TF_LEFT : TF_RIGHT;
  const TfDirection along = y < 0 ? TF_UP : TF_DOWN;
  const char letter[] = { tf_direction_letter (fabs (x) > fabs (y) ? across : along), '\0' };

  if (swipe->spent || hypot (x, y) < SWIPE_PIXELS)
    return;

  swipe->spent = TRUE;
  gtk_widget_activate_action (swipe->widget, "game.move", "s", letter);
}

/* With natural scrolling the deltas oppose the fingers, and without it they agree. Where that is
 * unknown, as on X11, the tiles go the way that a page would. The controller's flag for physical
 * directions would hide which case holds. */
static gboolean
agrees_with_fingers (GdkEvent *scroll)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_scroll_event_get_relative_direction (scroll)
         == GDK_SCROLL_RELATIVE_DIRECTION_IDENTICAL;
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  return FALSE;
#endif
}

/* A mouse wheel moves nothing. */
static gboolean
on_scroll (Swipe *swipe, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (scroll));
  const double scale =
      gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? PIXELS_A_CLICK : 1;
  const int sense = agrees_with_fingers (event) ? 1 : -1;

  if (gdk_device_get_source (gdk_event_get_device (event)) != GDK_SOURCE_TOUCHPAD)
    return GDK_EVENT_PROPAGATE;

  if (gdk_event_get_time (event) - swipe->scrolled_at > PAUSE_MS)
    start_over (swipe);

  swipe->scrolled_at = gdk_event_get_time (event);
  swipe->scrolled_x += sense * dx * scale;
  swipe->scrolled_y += sense * dy * scale;
  follow (swipe, swipe->scrolled_x, swipe->scrolled_y);
  return GDK_EVENT_STOP;
}

void
tf_swipes_bind (GtkWidget *widget)
{
  GtkGesture *drag = NULL;
  GtkEventController *scroll = NULL;
  Swipe *swipe = NULL;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  drag = gtk_gesture_drag_new ();
  scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  swipe = g_new0 (Swipe, 1);
  swipe->widget = widget;
  g_object_set_data_full (G_OBJECT (widget), "tf-swipe", swipe, g_free);

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (follow), swipe);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (start_over), swipe);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), swipe);
  g_signal_connect_swapped (scroll, "scroll-end", G_CALLBACK (start_over), swipe);
  gtk_widget_add_controller (widget, scroll);
}
