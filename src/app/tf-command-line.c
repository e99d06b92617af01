#include "tf-command-line.h"

#include "tf-format.h"
#include "tf-setup.h"

#include <glib/gi18n.h>

void
tf_command_line_add_options (GApplication *application)
{
  GOptionEntry setup_entries[TF_SETUP_N_ENTRIES];
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Print the version and exit"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  g_return_if_fail (G_IS_APPLICATION (application));

  /* Options that have nowhere to be stored are passed on to the running instance. */
  tf_setup_describe (&(TfSetup){ 0 }, setup_entries);
  for (guint i = 0; i < TF_SETUP_N_ENTRIES; i++)
    setup_entries[i].arg_data = NULL;

  g_application_add_main_option_entries (application, setup_entries);
  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (
      application, _ ("Play 2048. With no options, go on with the last game."));
}

static gboolean
list_files (const char *const *arguments, const char *folder, GSList **files, GError **error)
{
  for (; *arguments != NULL; arguments++) {
    GFile *file = tf_format_file_for_argument (*arguments, folder, error);

    if (file == NULL)
      return FALSE;
    *files = g_slist_prepend (*files, file);
  }

  *files = g_slist_reverse (*files);
  return TRUE;
}

gboolean
tf_command_line_read (GVariantDict *options, const char *folder, TfRequest *request, GError **error)
{
  g_auto (TfSetup) setup = { 0 };
  g_autofree const char **arguments = NULL;

  g_return_val_if_fail (options != NULL && request != NULL, FALSE);

  g_variant_dict_lookup (options, "rules", "s", &setup.rules);
  g_variant_dict_lookup (options, "size", "s", &setup.size);
  g_variant_dict_lookup (options, "seed", "s", &setup.seed);
  g_variant_dict_lookup (options, "board", "s", &setup.board);
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments);

  if (tf_setup_is_empty (&setup))
    return arguments == NULL || list_files (arguments, folder, &request->files, error);

  if (arguments != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Give either a file or the options for a new game, not both"));
  else
    request->record = tf_setup_start (&setup, error);

  return request->record != NULL;
}

void
tf_request_clear (TfRequest *self)
{
  g_clear_pointer (&self->record, tf_record_free);
  g_clear_slist (&self->files, g_object_unref);
}
