/* A board as a text of its own, which can look just like GNOME 2048's saved game. */

#include "tf-board-code.h"
#include "tf-format-private.h"
#include "tf-setup.h"

#include <glib/gi18n.h>

#define FENCE "(?:\\s*+```\\w*+)?"
#define STARTS_WITH_SIZE "^" FENCE "\\s*+[1-9]\\d?\\h++[1-9]\\d?\\h*+(\\R|$)"

/* These only choose the error for a text that is neither kind. The sizes left out of the last are
 * not tiles. */
#define STARTS_LIKE_BOARD "^" FENCE "[\\W_]*+(\\w++ *:[\\W_]*+)?\\d++[\\W_]*+(\\d|$)"
#define STARTS_LIKE_CODE                                                                           \
  "^" FENCE "[\\W_]*+([a-zA-Z]++ *:\\W*+)?"                                                        \
  "(\\d++[xX×]\\d++\\W++\\w++|(?=[a-zA-Z]*+\\d)[0-9a-zA-Z]{7,}+)\\W*?(\\R|$)"
#define HAS_ROW "(?m)^\\h*+\\d++([\\h,;]++\\d++){1,8}\\h*+$"
#define LIKE_NARROW_BOARD                                                                          \
  "^\\s*+((?![35679]\\b)\\d++\\h*+){2}(\\R\\s*+\\S++\\h++\\S++\\h*+)++\\s*+$"

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

static TfRecord *
parse_board (const char *text, GError **error)
{
  TfBoard board;
  const TfRules *rules = tf_setup_parse_board (text, NULL, NULL, &board, error);

  return rules != NULL ? tf_record_new (rules, TF_FOREIGN_SEED, &board, 0, TF_ORIGIN_TYPED) : NULL;
}

/* An error in a board of several lines quotes the tile or counts the row, and has no line. */
static void
locate_board_error (TfLines *lines, GError **error)
{
  const char *line = tf_lines_next (lines);
  g_autoptr (TfRecord) whole = line != NULL ? parse_board (line, NULL) : NULL;

  line = tf_lines_next (lines);
  if (line != NULL && whole != NULL) {
    g_clear_error (error);
    tf_lines_refuse (line, error);
  }

  if (lines->number > 0 && (line == NULL || whole != NULL))
    tf_lines_locate (lines, error);
  else
    g_prefix_error (error, "%s: ", lines->source.display_name);
}

static TfRecord *
parse_board_or_save (const char *text, TfLines *lines, GError **error)
{
  const char *name = lines->source.display_name;
  g_autoptr (GError) board_error = NULL;
  g_autoptr (GError) save_error = NULL;
  g_autoptr (TfRecord) board = parse_board (text, &board_error);
  g_autoptr (TfRecord) save = tf_gnome_save_parse (lines, &save_error);

  if (board != NULL && save != NULL)
    g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_AMBIGUOUS, "%s: %s", name,
                 /* Translators: "GNOME 2048" is another game, whose files begin with the size. */
                 _ ("The first line may be a row of tiles or the size of a GNOME 2048 game: put a "
                    "“/” between the rows of the board"));
  else if (board != NULL || save != NULL)
    return board != NULL ? g_steal_pointer (&board) : g_steal_pointer (&save);
  else if (matches (LIKE_NARROW_BOARD, text))
    g_propagate_prefixed_error (error, g_steal_pointer (&board_error), "%s: ", name);
  else {
    tf_lines_locate (lines, &save_error);
    g_propagate_error (error, g_steal_pointer (&save_error));
  }

  return NULL;
}

TfRecord *
tf_board_text_parse (TfLines *lines, GError **error)
{
  /* Either kind fits in a block many times over. */
  g_autofree char *text = g_strdup (lines->ended ? lines->at : "");
  TfRecord *record = NULL;

  if (matches (STARTS_WITH_SIZE, text))
    return parse_board_or_save (text, lines, error);

  record = parse_board (text, error);
  if (record != NULL)
    return record;

  if (matches (STARTS_LIKE_BOARD, text) || matches (STARTS_LIKE_CODE, text)
      || matches (HAS_ROW, text)) {
    locate_board_error (lines, error);
  } else {
    g_clear_error (error);
    g_set_error (
        error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_UNKNOWN, "%s: %s", lines->source.display_name,
        /* Translators: "2048verse" is a web site, and "GNOME 2048" another game. */
        _ ("This is not a Twofold game, a 2048verse replay, a GNOME 2048 game or a board"));
  }

  return NULL;
}

static char *
put_after_rules (const TfRecord *record, const char *board)
{
  const TfRules *rules = tf_record_get_rules (record);

  return rules == TF_CLASSIC ? g_strdup (board) : g_strconcat (rules->id, ": ", board, NULL);
}

char *
tf_format_print_position (const TfRecord *record)
{
  g_autofree char *rows = tf_board_to_string (&tf_record_get_position (record)->board);

  return put_after_rules (record, rows);
}

char *
tf_format_print_code (const TfRecord *record)
{
  g_autofree char *code = tf_board_code_print (&tf_record_get_position (record)->board);

  return code != NULL ? put_after_rules (record, code) : NULL;
}
