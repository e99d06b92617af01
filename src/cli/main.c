#include "tf-command.h"
#include "tf-config.h"
#include "tf-error.h"
#include "tf-locale.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  const char *name;
  const char *operands;
  const char *summary;
  TfCommandFunc run;
} Command;

static const Command commands[] = {
  /* Translators: in the usage line, the place of an optional file name. */
  { "play", N_ ("[FILE]"), N_ ("Play moves and print the board after each"), tf_command_play },
  { "hint", NULL, N_ ("Rate the moves on a board, or on each line of the input"), tf_command_hint },
  { "autoplay", NULL, N_ ("Let the solver play whole games"), tf_command_autoplay },
  { "review", N_ ("FILE"), N_ ("Grade every move of a game"), tf_command_review },
  { "splits", N_ ("FILE"), N_ ("Print the time to each new top tile of a game"),
    tf_command_splits },
};

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Commands:"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "\n  %-10s%s", commands[i].name, _ (commands[i].summary));

  return g_string_free (text, FALSE);
}

static gboolean
run_command (const Command *command, GStrv arguments, GError **error)
{
  g_autofree char *name = g_strconcat (g_get_prgname (), " ", command->name, NULL);
  g_autoptr (GOptionContext) context =
      g_option_context_new (command->operands != NULL ? _ (command->operands) : NULL);
  g_auto (GStrv) own = g_strdupv (arguments);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  return command->run (context, &own, error);
}

static gboolean
run (GStrv *arguments, GError **error)
{
  /* Translators: in the usage line, the place of a command such as "play". */
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("COMMAND"));
  g_autofree char *summary = describe_commands ();
  g_autofree char *excerpt = NULL;
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, _ ("Print the version and exit"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, summary);
  g_option_context_set_strict_posix (context, TRUE);
  if (!tf_command_parse (context, entries, arguments, g_strv_length (*arguments), error))
    return FALSE;

  if (version) {
    printf ("twofold-cli %s\n", TF_VERSION);
    return TRUE;
  }

  if ((*arguments)[1] == NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("No command given; --help lists them"));
    return FALSE;
  }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal ((*arguments)[1], commands[i].name))
      return run_command (&commands[i], *arguments + 1, error);

  excerpt = tf_error_excerpt ((*arguments)[1]);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("“%s” is not a command; --help lists them"), excerpt);
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_autoptr (GError) error = NULL;

  tf_locale_init ();
  g_set_prgname ("twofold-cli");

  if (run (&arguments, &error) && tf_command_flush (&error))
    return EXIT_SUCCESS;

  tf_command_complain (error);
  return EXIT_FAILURE;
}
