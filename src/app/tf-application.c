#include "tf-application.h"

#include "tf-config.h"
#include "tf-launch.h"
#include "tf-preferences.h"
#include "tf-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _TfApplication {
  AdwApplication parent_instance;

  TfLaunch launch;
  GSettings *settings;
  TfLibrary *library;
  TfWindow *window;
};

G_DEFINE_FINAL_TYPE (TfApplication, tf_application, ADW_TYPE_APPLICATION)

static TfController *
get_controller (TfApplication *self)
{
  if (self->window == NULL)
    g_set_weak_pointer (&self->window,
                        tf_window_new (GTK_APPLICATION (self), self->library, self->settings));

  return tf_window_get_controller (self->window);
}

static void
tf_application_activate (GApplication *application)
{
  TfApplication *self = TF_APPLICATION (application);

  get_controller (self);
  gtk_window_present (GTK_WINDOW (self->window));
}

static void
tf_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_application_activate (application);

  for (int i = 0; i < n_files; i++)
    tf_controller_open (get_controller (TF_APPLICATION (application)), files[i]);
}

static void
start_game (GSimpleAction *action, GVariant *setup, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  TfRecord *record = tf_launch_start_packed (setup, &error);

  if (record != NULL)
    tf_controller_start (get_controller (user_data), record);
  else
    g_printerr ("twofold: %s\n", error->message);

  g_application_activate (user_data);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const GList *windows = NULL;

  /* The program then ends by itself, once any export has finished. */
  while ((windows = gtk_application_get_windows (user_data)) != NULL)
    gtk_window_destroy (windows->data);
}

static gboolean
on_termination (gpointer user_data)
{
  g_application_quit (user_data);
  return G_SOURCE_CONTINUE;
}

static void
tf_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", quit },
    { TF_LAUNCH_ACTION, start_game, TF_LAUNCH_TYPE },
  };
  TfApplication *self = TF_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), TF_DOMAIN, NULL);

  G_APPLICATION_CLASS (tf_application_parent_class)->startup (application);

  self->settings = g_settings_new (TF_APP_ID);
  self->library = tf_library_new (folder);
  tf_preferences_apply (self->settings);

  gtk_window_set_default_icon_name (TF_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_unix_signal_add (SIGHUP, on_termination, self);
  g_unix_signal_add (SIGINT, on_termination, self);
  g_unix_signal_add (SIGTERM, on_termination, self);
}

static void
tf_application_shutdown (GApplication *application)
{
  TfApplication *self = TF_APPLICATION (application);

  g_action_group_activate_action (G_ACTION_GROUP (self), "quit", NULL);
  tf_library_close (self->library);
  g_clear_object (&self->library);
  g_clear_object (&self->settings);

  G_APPLICATION_CLASS (tf_application_parent_class)->shutdown (application);
}

static int
tf_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  return tf_launch_run (&TF_APPLICATION (application)->launch, application);
}

static void
tf_application_finalize (GObject *object)
{
  TfApplication *self = TF_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  tf_launch_clear (&self->launch);

  G_OBJECT_CLASS (tf_application_parent_class)->finalize (object);
}

static void
tf_application_class_init (TfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tf_application_finalize;
  application_class->activate = tf_application_activate;
  application_class->handle_local_options = tf_application_handle_local_options;
  application_class->open = tf_application_open;
  application_class->shutdown = tf_application_shutdown;
  application_class->startup = tf_application_startup;
}

static void
tf_application_init (TfApplication *self)
{
  tf_launch_add_options (&self->launch, G_APPLICATION (self));
}

TfApplication *
tf_application_new (void)
{
  /* Translators: the name of the game. Keep it as it is. */
  g_set_application_name (_ ("Twofold 2048"));

  return g_object_new (TF_TYPE_APPLICATION, "application-id", TF_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "resource-base-path", "/twofold", NULL);
}
