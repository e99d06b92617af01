#include "tf-launch.h"

#include "tf-config.h"

#include <glib/gi18n.h>

void
tf_launch_add_options (TfLaunch *self, GApplication *application)
{
  GOptionEntry setup_entries[TF_SETUP_N_ENTRIES];
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, _ ("Print the version and exit"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, NULL, _ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  tf_setup_describe (&self->setup, setup_entries);
  g_application_add_main_option_entries (application, setup_entries);
  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (
      application, _ ("Play 2048. With no options, go on with the last game."));
}

/* D-Bus has no null, and no option may be empty, so the one stands for the other. */
static const char *
pack_option (const char *option)
{
  return option != NULL ? option : "";
}

static char *
unpack_option (GVariant *packed, gsize index)
{
  const char *option = NULL;

  g_variant_get_child (packed, index, "&s", &option);
  return *option != '\0' ? g_strdup (option) : NULL;
}

TfRecord *
tf_launch_start_packed (GVariant *packed, GError **error)
{
  g_auto (TfSetup) setup = { unpack_option (packed, 0), unpack_option (packed, 1),
                             unpack_option (packed, 2), unpack_option (packed, 3) };

  return tf_setup_start (&setup, error);
}

static gboolean
check (const TfLaunch *self, GError **error)
{
  g_autoptr (TfRecord) record = NULL;

  if (self->files != NULL && !tf_setup_is_empty (&self->setup)) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Give either a file or the options for a new game, not both"));
    return FALSE;
  }

  record = tf_setup_start (&self->setup, error);
  return record != NULL;
}

static void
hand_over (const TfLaunch *self, GApplication *application)
{
  const TfSetup *setup = &self->setup;

  if (!tf_setup_is_empty (setup))
    g_action_group_activate_action (
        G_ACTION_GROUP (application), TF_LAUNCH_ACTION,
        g_variant_new (TF_LAUNCH_TYPE, pack_option (setup->rules), pack_option (setup->size),
                       pack_option (setup->seed), pack_option (setup->board)));

  for (guint i = 0; self->files != NULL && self->files[i] != NULL; i++) {
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (self->files[i]);

    g_application_open (application, &file, 1, "");
  }
}

int
tf_launch_run (const TfLaunch *self, GApplication *application)
{
  g_autoptr (GError) error = NULL;

  if (self->version) {
    g_print ("twofold %s\n", TF_VERSION);
    return EXIT_SUCCESS;
  }

  if (!check (self, &error) || !g_application_register (application, NULL, &error)) {
    g_printerr ("twofold: %s\n", error->message);
    return EXIT_FAILURE;
  }

  hand_over (self, application);
  return -1;
}

void
tf_launch_clear (TfLaunch *self)
{
  tf_setup_clear (&self->setup);
  g_clear_pointer (&self->files, g_strfreev);
}
