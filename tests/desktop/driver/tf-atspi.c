#include "tf-atspi.h"

#include "tf-wait.h"

static GQueue heard = G_QUEUE_INIT;
static char *focused_path;

static GDBusConnection *
get_bus (void)
{
  static GDBusConnection *bus;
  g_autoptr (GDBusConnection) session = NULL;
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GError) error = NULL;
  const char *address = NULL;

  if (bus != NULL)
    return bus;

  session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, &error);
  g_assert_no_error (error);
  reply = g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                       "GetAddress", NULL, NULL, 0, G_MAXINT, NULL, &error);
  g_assert_no_error (error);

  g_variant_get (reply, "(&s)", &address);
  bus =
      g_dbus_connection_new_for_address_sync (address,
                                              G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                                  | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                              NULL, NULL, &error);
  g_assert_no_error (error);
  return bus;
}

GVariant *
tf_atspi_call (const char *program, const char *path, const char *method, GVariant *arguments)
{
  const char *dot = strrchr (method, '.');
  g_autofree char *interface = g_strndup (method, dot - method);

  return g_dbus_connection_call_sync (get_bus (), program, path, interface, dot + 1, arguments,
                                      NULL, 0, TF_PATIENCE / G_TIME_SPAN_MILLISECOND, NULL, NULL);
}

/* GTK has announcements from 4.14. Before, a screen reader speaks a changed description of the
 * widget that has the focus. */
static void
on_event (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
          const char *event, GVariant *details, gpointer unused)
{
  g_autoptr (GVariant) value = NULL;
  const char *kind = NULL;
  int gained = 0;

  g_variant_get_child (details, 0, "&s", &kind);
  g_variant_get_child (details, 3, "v", &value);
  g_variant_get_child (details, 1, "i", &gained);
  if (g_str_equal (kind, "focused") && gained) {
    g_free (focused_path);
    focused_path = g_strdup (path);
  }

  if (g_str_equal (event, "Announcement")
      || (g_str_equal (kind, "accessible-description") && g_str_equal (path, focused_path)))
    g_queue_push_tail (&heard, g_variant_dup_string (value, NULL));
}

void
tf_atspi_listen (const char *focus)
{
  static guint subscription;

  /* Newer GTK keeps quiet until the registry knows of a listener. */
  if (subscription == 0) {
    subscription = g_dbus_connection_signal_subscribe (
        get_bus (), NULL, "org.a11y.atspi.Event.Object", NULL, NULL, NULL, 0, on_event, NULL, NULL);
    g_variant_unref (tf_atspi_call (TF_ATSPI_REGISTRY, "/org/a11y/atspi/registry",
                                    TF_ATSPI_REGISTRY ".RegisterEvent",
                                    g_variant_new ("(sass)", "object:", NULL, "")));
  }

  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_queue_clear_full (&heard, g_free);
  g_free (focused_path);
  focused_path = g_strdup (focus);
}

static gboolean
has_heard (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    ;
  return !g_queue_is_empty (&heard);
}

char *
tf_atspi_hear (void)
{
  tf_wait_until (has_heard ());
  return g_queue_pop_head (&heard);
}
