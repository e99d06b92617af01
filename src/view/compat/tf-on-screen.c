#include "tf-on-screen.h"

/* GDK_TOPLEVEL_STATE_SUSPENDED, which GTK never sets before 4.12. */
#define STATE_SUSPENDED (1 << 16)

typedef struct {
  GtkWidget *widget;
  GObject *target;
  const char *property;
  GdkSurface *surface;
} Watch;

static void
update (const Watch *watch)
{
  const gboolean on_screen = watch->surface != NULL
                             && !(gdk_toplevel_get_state (GDK_TOPLEVEL (watch->surface))
                                  & (GDK_TOPLEVEL_STATE_MINIMIZED | STATE_SUSPENDED));

  g_object_set (watch->target, watch->property, on_screen, NULL);
}

static void
on_map (Watch *watch)
{
  watch->surface = gtk_native_get_surface (gtk_widget_get_native (watch->widget));
  g_signal_connect_swapped (watch->surface, "notify::state", G_CALLBACK (update), watch);
  update (watch);
}

static void
on_unmap (Watch *watch)
{
  g_signal_handlers_disconnect_by_data (watch->surface, watch);
  watch->surface = NULL;
  update (watch);
}

void
tf_on_screen_bind (GtkWidget *widget, GObject *target, const char *property)
{
  Watch *watch = NULL;

  g_return_if_fail (GTK_IS_WIDGET (widget) && !gtk_widget_get_mapped (widget));
  g_return_if_fail (G_IS_OBJECT (target));

  watch = g_new (Watch, 1);
  *watch = (Watch){ widget, target, g_intern_string (property) };
  g_object_set_data_full (G_OBJECT (widget), "tf-on-screen", watch, g_free);
  g_signal_connect_swapped (widget, "map", G_CALLBACK (on_map), watch);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (on_unmap), watch);
  update (watch);
}
