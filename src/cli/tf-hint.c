#include "tf-command.h"
#include "tf-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* The largest board, with the largest tiles, takes 1,134 bytes. */
#define MAX_LINE_BYTES 10000
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
  const TfRules *rules;
  TfLevel level;
  TfSolver *solver;
} Engine;

static void
engine_clear (Engine *engine)
{
  g_clear_pointer (&engine->solver, tf_solver_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Engine, engine_clear)

static gboolean
answer (Engine *engine, const char *text, GError **error)
{
  g_autoptr (GError) warning = NULL;
  TfBoard board;
  TfAdvice advice;

  if (!tf_board_parse (text, &board, error))
    return FALSE;

  if (!tf_solver_prepare (engine->solver, engine->rules, board.size, &warning))
    tf_command_complain (warning);

  advice = tf_solver_advise (engine->solver, engine->rules, &board, engine->level);

  for (guint i = 0; i < advice.count; i++) {
    char outlook[G_ASCII_DTOSTR_BUF_SIZE];

    printf ("%s%c:%s", i > 0 ? "\t" : "", tf_direction_letter (advice.moves[i].direction),
            g_ascii_formatd (outlook, sizeof outlook, "%.1f", advice.moves[i].outlook));
  }

  puts (advice.count == 0 ? "-" : "");
  return TRUE;
}

static gboolean
answer_line (Engine *engine, char *line, GError **error)
{
  if (strlen (line) > MAX_LINE_BYTES) {
    g_set_error_literal (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                         _ ("The line is too long to be a board"));
    return FALSE;
  }

  if (g_str_has_prefix (line, BYTE_ORDER_MARK))
    line += strlen (BYTE_ORDER_MARK);

  return *g_strchug (line) == '\0' || answer (engine, line, error);
}

/* Stops early if nobody is listening any more; main() reports that. */
static gboolean
answer_input (Engine *engine, GError **error)
{
  char line[MAX_LINE_BYTES + 2];

  for (guint number = 1; fflush (stdout) == 0 && fgets (line, sizeof line, stdin); number++) {
    if (!answer_line (engine, line, error)) {
      /* Translators: a line's number, put before what is wrong with that line. */
      g_prefix_error (error, _ ("Line %u: "), number);
      return FALSE;
    }
  }

  if (!ferror (stdin))
    return TRUE;

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno),
               /* Translators: %s is the system's reason. */
               _ ("Could not read the input: %s"), g_strerror (errno));
  return FALSE;
}

gboolean
tf_command_hint (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (Engine) engine = { .rules = TF_CLASSIC, .solver = tf_solver_new () };
  g_autofree char *level = NULL;
  g_autofree char *rules = NULL;
  g_autofree char *board = NULL;
  const GOptionEntry entries[] = {
    tf_command_level_option (&level),
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules, _ ("The rule set; classic by default"),
      "classic|even|edge" },
    { "board", 0, 0, G_OPTION_ARG_STRING, &board, _ ("Rate this board instead of reading boards"),
      "\"2 2 0/0 0 4\"" },
    G_OPTION_ENTRY_NULL,
  };

  if (!tf_command_parse (context, entries, arguments, 0, error)
      || !tf_command_parse_level (level, &engine.level, error)
      || (rules != NULL && (engine.rules = tf_rules_find (rules, error)) == NULL))
    return FALSE;

  return board != NULL ? answer (&engine, board, error) : answer_input (&engine, error);
}
