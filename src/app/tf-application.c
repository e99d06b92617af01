#include "tf-application.h"

#include "tf-command-line.h"
#include "tf-config.h"
#include "tf-preferences.h"
#include "tf-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

/* The program's icon as bitmaps. Under its own name it is an SVG, whose loader takes 8 MB. */
#define WINDOW_ICON "tf-window"

struct _TfApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  TfSession *session;
  TfLibrary *library;
  TfWindow *window;
  guint inhibition;
  int status;
};

G_DEFINE_FINAL_TYPE (TfApplication, tf_application, ADW_TYPE_APPLICATION)

static void
tf_application_activate (GApplication *application)
{
  TfApplication *self = TF_APPLICATION (application);

  if (gtk_application_get_windows (GTK_APPLICATION (self)) == NULL)
    g_set_weak_pointer (&self->window, tf_window_new (GTK_APPLICATION (self), self->session,
                                                      self->library, self->settings));

  gtk_window_present (GTK_WINDOW (self->window));
}

static TfImportExport *
present_for_import (GApplication *application)
{
  g_application_activate (application);
  return tf_window_get_import_export (TF_APPLICATION (application)->window);
}

static void
tf_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GSList) list = NULL;

  while (n_files-- > 0)
    list = g_slist_prepend (list, files[n_files]);

  tf_import_export_open_async (present_for_import (application), list, NULL, NULL);
}

static int
complain (GApplicationCommandLine *command_line, const GError *error)
{
  g_application_command_line_printerr (command_line, "twofold: %s\n", error->message);
  g_application_command_line_set_exit_status (command_line, EXIT_FAILURE);

  /* The first instance goes on with its window, and gives the status when that closes. */
  if (!g_application_command_line_get_is_remote (command_line))
    TF_APPLICATION (g_application_get_default ())->status = EXIT_FAILURE;

  return EXIT_FAILURE;
}

/* The process that gave the command line ends when that is dropped. */
static void
on_files_opened (TfImportExport *import_export, GAsyncResult *result,
                 GApplicationCommandLine *command_line)
{
  g_autoptr (GError) error = NULL;

  if (!tf_import_export_open_finish (import_export, result, &error))
    complain (command_line, error);

  g_object_unref (command_line);
}

static int
tf_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (TfRequest) request = { 0 };
  g_autoptr (GError) error = NULL;
  TfImportExport *import_export = NULL;

  if (!tf_command_line_read (g_application_command_line_get_options_dict (command_line),
                             g_application_command_line_get_cwd (command_line), &request, &error))
    return complain (command_line, error);

  import_export = present_for_import (application);
  if (request.record != NULL)
    tf_import_export_start (import_export, g_steal_pointer (&request.record));
  else if (request.files != NULL)
    tf_import_export_open_async (import_export, request.files,
                                 (GAsyncReadyCallback) on_files_opened,
                                 g_object_ref (command_line));

  return EXIT_SUCCESS;
}

/* The window asks first if games are not saved. The program then ends by itself, once any export
 * has finished. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const TfApplication *self = user_data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
on_unsaved_changed (TfApplication *self)
{
  gboolean unsaved = FALSE;

  g_object_get (self->library, "unsaved", &unsaved, NULL);
  if (unsaved && self->inhibition == 0) {
    self->inhibition =
        gtk_application_inhibit (GTK_APPLICATION (self), GTK_WINDOW (self->window),
                                 GTK_APPLICATION_INHIBIT_LOGOUT, _ ("Some Games Are Not Saved"));
  } else if (!unsaved && self->inhibition != 0) {
    gtk_application_uninhibit (GTK_APPLICATION (self), self->inhibition);
    self->inhibition = 0;
  }
}

static gboolean
on_termination (gpointer user_data)
{
  g_application_quit (user_data);
  return G_SOURCE_CONTINUE;
}

/* GLib finds a schema under ~/.local only through XDG_DATA_HOME, which the player may change. */
static GSettings *
open_settings (void)
{
  const char *uninstalled = g_getenv ("TWOFOLD_SCHEMA_DIR");
  GSettingsSchemaSource *ours = g_settings_schema_source_new_from_directory (
      uninstalled != NULL ? uninstalled : TF_SCHEMA_DIR, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      ours != NULL ? g_settings_schema_source_lookup (ours, TF_APP_ID, FALSE) : NULL;

  g_clear_pointer (&ours, g_settings_schema_source_unref);
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (TF_APP_ID);
}

static void
load_style (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, "/twofold/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
tf_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", quit },
  };
  TfApplication *self = TF_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), TF_DOMAIN, NULL);

  /* GTK reads the icon theme on a thread while libadwaita parses its styles. A resource path makes
   * it wait for that thread and then read it all again, so our icons lie on GTK's own path. */
  g_application_set_resource_base_path (application, NULL);
  gtk_window_set_default_icon_name (WINDOW_ICON);
  G_APPLICATION_CLASS (tf_application_parent_class)->startup (application);
  load_style ();

  self->settings = open_settings ();
  self->session = tf_session_new ();
  self->library = tf_library_new (folder, self->session);
  g_signal_connect_object (self->library, "notify::unsaved", G_CALLBACK (on_unsaved_changed), self,
                           G_CONNECT_SWAPPED);
  tf_preferences_apply (self->settings);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_unix_signal_add (SIGHUP, on_termination, self);
  g_unix_signal_add (SIGINT, on_termination, self);
  g_unix_signal_add (SIGTERM, on_termination, self);
}

static void
tf_application_shutdown (GApplication *application)
{
  TfApplication *self = TF_APPLICATION (application);
  const GList *windows = NULL;

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);

  g_signal_handlers_disconnect_by_data (self->library, self);
  tf_library_close (self->library);
  g_clear_object (&self->library);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_APPLICATION_CLASS (tf_application_parent_class)->shutdown (application);
}

/* An instance that is quitting has the name, but ends without answering. The name is then free. */
static gboolean
register_patiently (GApplication *application, GError **error)
{
  return g_application_register (application, NULL, NULL)
         || g_application_register (application, NULL, error);
}

/* Up to the registering, this needs no display and no other instance. */
static int
tf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_auto (TfRequest) request = { 0 };
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("twofold %s\n", TF_VERSION);
    return EXIT_SUCCESS;
  }

  if (!tf_command_line_read (options, NULL, &request, &error)
      || !register_patiently (application, &error)) {
    g_printerr ("twofold: %s\n", error->message);
    return EXIT_FAILURE;
  }

  return -1;
}

static void
tf_application_finalize (GObject *object)
{
  TfApplication *self = TF_APPLICATION (object);

  g_clear_weak_pointer (&self->window);

  G_OBJECT_CLASS (tf_application_parent_class)->finalize (object);
}

static void
tf_application_class_init (TfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tf_application_finalize;
  application_class->activate = tf_application_activate;
  application_class->command_line = tf_application_command_line;
  application_class->handle_local_options = tf_application_handle_local_options;
  application_class->open = tf_application_open;
  application_class->shutdown = tf_application_shutdown;
  application_class->startup = tf_application_startup;
}

static void
tf_application_init (TfApplication *self)
{
  tf_command_line_add_options (G_APPLICATION (self));
}

TfApplication *
tf_application_new (void)
{
  /* Translators: the name of the game. Keep it as it is. */
  g_set_application_name (_ ("Twofold 2048"));

  return g_object_new (TF_TYPE_APPLICATION, "application-id", TF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

int
tf_application_run (TfApplication *self, int argc, char **argv)
{
  int status = EXIT_SUCCESS;

  g_return_val_if_fail (TF_IS_APPLICATION (self), EXIT_FAILURE);

  status = g_application_run (G_APPLICATION (self), argc, argv);
  return status != EXIT_SUCCESS ? status : self->status;
}
