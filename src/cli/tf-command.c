#include "tf-command.h"

#include "tf-error.h"
#include "tf-format.h"

#include <glib/gi18n.h>
#include <unistd.h>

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
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”"),
               excerpt);
  return FALSE;
}

GOptionEntry
tf_command_level_option (char **text)
{
  return (GOptionEntry){ .long_name = "level",
                         .arg = G_OPTION_ARG_STRING,
                         .arg_data = text,
                         /* Translators: "normal" is typed, so it stays in English. */
                         .description = _ ("How hard the solver thinks; normal by default"),
                         .arg_description = "quick|normal|deep" };
}

gboolean
tf_command_parse_level (const char *text, TfLevel *level, GError **error)
{
  *level = TF_LEVEL_NORMAL;
  return text == NULL || tf_level_parse (text, level, error);
}

TfRecord *
tf_command_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);

  return tf_format_load (file, NULL, error);
}

gboolean
tf_command_save (const TfRecord *record, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return tf_format_save (record, file, NULL, error);
}

void
tf_command_complain (const GError *error)
{
  g_printerr ("twofold-cli: %s\n", error->message);
}

void
tf_command_show_progress (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  if (!isatty (STDERR_FILENO))
    return;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("\r%s\033[K", text);
}

void
tf_command_clear_progress (void)
{
  tf_command_show_progress ("%s", "");
}
