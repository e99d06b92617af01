#include "tf-command.h"

#include "tf-error.h"
#include "tf-exact.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

/* A smaller file is read before anybody could see its progress. */
#define LARGE_FILE_BYTES 2000000

gboolean
tf_command_parse (GOptionContext *context, const GOptionEntry *entries, GStrv *arguments,
                  guint most_operands, GError **error)
{
  g_autofree char *excerpt = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  /* GLib leaves the "--" in place where a name that begins with a dash follows. */
  if (g_strcmp0 ((*arguments)[1], "--") == 0) {
    GStrv rest = *arguments + 2;

    g_free (rest[-1]);
    memmove (rest - 1, rest, (g_strv_length (rest) + 1) * sizeof *rest);
  }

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

static void
show_reading (goffset done, goffset total, gpointer user_data)
{
  goffset *shown = user_data;

  if (total >= LARGE_FILE_BYTES && 100 * done / total > *shown) {
    *shown = 100 * done / total;
    /* Translators: progress, as the share of a file that has been read. */
    tf_command_show_progress (_ ("Reading: %d%%"), (int) *shown);
  }
}

TfRecord *
tf_command_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = NULL;
  TfRecord *record = NULL;
  goffset shown = 0;

  if (path == NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("No file given"));
    return NULL;
  }

  file = tf_format_file_for_argument (g_str_equal (path, "-") ? "/dev/stdin" : path, NULL, error);
  if (file != NULL)
    record = tf_format_load (file, NULL, NULL, show_reading, &shown, error);
  if (shown > 0)
    tf_command_clear_progress ();

  return record;
}

gboolean
tf_command_parse_save (const char *path, TfSaveOption *save, GError **error)
{
  if (path == NULL)
    return TRUE;

  save->replaces_rows = g_str_equal (path, "-");
  save->file =
      tf_format_file_for_argument (save->replaces_rows ? "/dev/stdout" : path, NULL, error);
  return save->file != NULL && tf_format_check_save (save->file, error);
}

void
tf_save_option_clear (TfSaveOption *save)
{
  g_clear_object (&save->file);
}

void
tf_command_show_solving (double fraction)
{
  /* Translators: progress in working out perfect play for a small board. */
  tf_command_show_progress (_ ("Solving the board: %d%%"), (int) (100 * fraction));
}

static gboolean
keep_waiting (double fraction, gboolean *shown)
{
  *shown = TRUE;
  tf_command_show_solving (fraction);
  return TRUE;
}

void
tf_command_await_table (const TfRules *rules, TfSize size)
{
  g_autoptr (GError) warning = NULL;
  gboolean shown = FALSE;

  tf_exact_await (rules, size, (TfPatienceFunc) keep_waiting, &shown, &warning);
  if (shown)
    tf_command_clear_progress ();
  if (warning != NULL)
    tf_command_complain (warning);
}

gboolean
tf_command_flush (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  /* Translators: %s is the system's reason. */
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno),
               _ ("Could not write the output: %s"), g_strerror (errno));
  clearerr (stdout);
  return FALSE;
}

void
tf_command_complain (const GError *error)
{
  /* The system's messages quote a file's name as it is. */
  g_autofree char *line = g_strdelimit (g_strdup (error->message), "\n\r\033", ' ');

  g_printerr ("twofold-cli: %s\n", line);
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
