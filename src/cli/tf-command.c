#include "tf-command.h"

#include "tf-error.h"

#include <glib/gi18n.h>

gboolean
tf_command_parse (GOptionContext *context, const GOptionEntry *entries, GStrv *arguments,
                  guint most_operands, GError **error)
{
  g_autofree char *excerpt = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  if (g_strv_length (*arguments) <= most_operands + 1)
    return TRUE;

  excerpt = tf_error_excerpt ((*arguments)[most_operands + 1]);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _("Unexpected argument “%s”"), excerpt);
  return FALSE;
}
