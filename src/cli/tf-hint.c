#include "tf-command.h"
#include "tf-error.h"
#include "tf-judge.h"
#include "tf-setup.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* The largest board, with the largest tiles, takes 1,134 bytes. */
#define MAX_LINE_BYTES 10000
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
  /* Each is NULL unless its option was given. */
  const TfRules *rules;
  const TfSize *size;
  TfLevel level;
  TfJudge judge;
  TfCoach *coach;
  gboolean told_of_no_coach;
} Engine;

static void
engine_clear (Engine *engine)
{
  g_clear_pointer (&engine->coach, tf_coach_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Engine, engine_clear)

static TfAdvice
ask_solver (Engine *engine, const TfRules *rules, const TfBoard *board)
{
  g_autoptr (GError) warning = NULL;
  TfSolver *solver = tf_coach_get_solver (engine->coach);

  if (!tf_solver_prepare (solver, rules, board->size, &warning))
    tf_command_complain (warning);

  return tf_solver_advise (solver, rules, board, engine->level);
}

/* On a board that the coach does not know, shares of the best outlook stand in for its chances. */
static TfAdvice
ask_coach (Engine *engine, const TfRules *rules, const TfBoard *board)
{
  g_autoptr (GError) warning = NULL;
  TfAdvice advice;

  if (!tf_coach_prepare (engine->coach, rules, board->size, &warning))
    tf_command_complain (warning);

  advice = tf_coach_advise (engine->coach, rules, board, engine->level);
  if (advice.goal != 0 || advice.count == 0)
    return advice;

  if (!engine->told_of_no_coach)
    g_printerr ("twofold-cli: %s\n",
                _ ("Boards with no coach get shares of the solver’s best outlook, not chances"));
  engine->told_of_no_coach = TRUE;

  for (guint i = 0; i < advice.count; i++)
    advice.moves[i].chance = (float) (advice.moves[i].outlook / advice.moves[0].outlook);

  return advice;
}

static gboolean
answer (Engine *engine, const char *text, GError **error)
{
  const gboolean coached = engine->judge == TF_JUDGE_COACH;
  TfBoard board;
  const TfRules *rules = tf_setup_parse_board (text, engine->rules, engine->size, &board, error);
  TfAdvice advice;

  if (rules == NULL)
    return FALSE;

  tf_command_await_table (rules, board.size);
  advice = coached ? ask_coach (engine, rules, &board) : ask_solver (engine, rules, &board);

  for (guint i = 0; i < advice.count; i++) {
    const TfRatedMove *move = &advice.moves[i];
    char rating[G_ASCII_DTOSTR_BUF_SIZE];

    printf ("%s%c:%s", i > 0 ? "\t" : "", tf_direction_letter (move->direction),
            g_ascii_formatd (rating, sizeof rating, coached ? "%.4f" : "%.1f",
                             coached ? move->chance : move->outlook));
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
  g_auto (Engine) engine = { .judge = TF_JUDGE_SOLVER, .coach = tf_coach_new () };
  g_autofree char *level = NULL;
  g_autofree char *judge = NULL;
  g_autofree char *rules = NULL;
  g_autofree char *size = NULL;
  g_autofree char *board = NULL;
  TfSize named_size = { 0 };
  const GOptionEntry entries[] = {
    tf_command_level_option (&level),
    { "judge", 0, 0, G_OPTION_ARG_STRING, &judge,
      /* Translators: "solver" is typed, so it stays in English. */
      _ ("Who rates the moves; solver by default"), "coach|solver" },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules, _ ("The rule set; classic by default"),
      "classic|even|edge" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size,
      _ ("Rows and columns, for position codes that do not name them"), "RxC" },
    { "board", 0, 0, G_OPTION_ARG_STRING, &board, _ ("Rate this board instead of reading boards"),
      "\"2 2 0/0 0 4\"" },
    G_OPTION_ENTRY_NULL,
  };

  if (!tf_command_parse (context, entries, arguments, 0, error)
      || !tf_command_parse_level (level, &engine.level, error)
      || (judge != NULL && !tf_judge_parse (judge, &engine.judge, error))
      || (rules != NULL && (engine.rules = tf_rules_find (rules, error)) == NULL)
      || (size != NULL && !tf_size_parse (size, &named_size, error)))
    return FALSE;

  engine.size = size != NULL ? &named_size : NULL;
  return board != NULL ? answer (&engine, board, error) : answer_input (&engine, error);
}
