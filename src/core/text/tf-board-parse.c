/* Reads a board however it was typed or pasted. docs/files.md lists the ways. */

#include "tf-board-parse.h"

#include "tf-board-code.h"
#include "tf-error.h"

#include <glib/gi18n.h>

#define LINE_ENDS "\r\n"
#define SPACES " \t" LINE_ENDS
#define GROUP_DIGITS 3

static gboolean
read_tile (const char *word, TfRank *rank)
{
  guint64 value = 0;

  if (!g_ascii_string_to_unsigned (word, 10, 0, tf_rank_value (TF_MAX_TYPED_RANK), &value, NULL)
      || value == 1 || (value & (value - 1)) != 0)
    return FALSE;

  *rank = value == 0 ? 0 : (TfRank) __builtin_ctzll (value);
  return TRUE;
}

/* Returns how many words the first tile takes, or 0. "2,048" is two words, and can be no two tiles:
 * no tile ends in a group of digits that is a tile itself. */
static guint
parse_tile (GStrv words, TfRank *rank, GError **error)
{
  g_autoptr (GString) joined = g_string_new (words[0]);
  g_autofree char *excerpt = NULL;
  guint taken = read_tile (words[0], rank) ? 1 : 0;

  for (guint i = 1; i < TF_MAX_SIDE && words[i] != NULL && strlen (words[i]) == GROUP_DIGITS; i++)
    if (words[0][0] != '0' && read_tile (g_string_append (joined, words[i])->str, rank))
      taken = i + 1;

  if (taken > 0)
    return taken;

  excerpt = tf_error_excerpt (words[0]);
  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               _ ("“%s” is not a tile: use a power of two from 2 to 2^40, or 0 for an empty cell"),
               excerpt);
  return 0;
}

static gboolean
refuse_shape (GError **error)
{
  g_set_error_literal (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                       _ ("A board has 2 to 9 rows of 2 to 9 cells, with a “/” between rows"));
  return FALSE;
}

static GStrv
split_words (char *text)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  char *rest = NULL;

  for (const char *word; (word = strtok_r (text, SPACES ",;", &rest)) != NULL; text = NULL)
    g_strv_builder_add (words, word);

  return g_strv_builder_end (words);
}

/* Adds one row to the board. The first one sets the width. */
static gboolean
parse_row (char *text, TfBoard *board, GError **error)
{
  g_auto (GStrv) words = split_words (text);
  TfRank *row = &board->cells[tf_size_cells (board->size)];
  guint length = 0;

  if (board->size.rows == TF_MAX_SIDE)
    return refuse_shape (error);

  for (guint i = 0, taken = 0; words[i] != NULL; i += taken) {
    if (length == TF_MAX_SIDE)
      return refuse_shape (error);

    taken = parse_tile (words + i, &row[length++], error);
    if (taken == 0)
      return FALSE;
  }

  if (board->size.rows++ == 0)
    board->size.columns = (guint8) length;
  if (length == board->size.columns)
    return TRUE;

  g_set_error (
      error, TF_ERROR, TF_ERROR_BAD_VALUE,
      /* Translators: the numbers are a row's place, its length and the first row's length. */
      ngettext ("Row %u of the board has %u cell, but the first row has %u",
                "Row %u of the board has %u cells, but the first row has %u", length),
      board->size.rows, length, board->size.columns);
  return FALSE;
}

static gboolean
parse_rows (const char *text, TfBoard *board, GError **error)
{
  /* Where slashes part the rows, a line end is only a place where the text was wrapped. */
  const gboolean by_lines = strchr (text, '/') == NULL;
  g_auto (GStrv) rows = g_strsplit_set (text, by_lines ? LINE_ENDS : "/", -1);

  for (guint i = 0; rows[i] != NULL; i++)
    if (!(by_lines && *g_strchug (rows[i]) == '\0') && !parse_row (rows[i], board, error))
      return FALSE;

  return tf_size_is_valid (board->size.rows, board->size.columns) || refuse_shape (error);
}

static void
replace (char **text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *old = *text;

  *text = g_regex_replace_literal (regex, old, -1, 0, replacement, 0, NULL);
}

static gboolean
has (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, G_REGEX_MULTILINE, 0);
}

static gboolean
has_blank_edge (const char *table)
{
  return !has (table, "(^|/) *\\d") || !has (table, "\\d *(/|$)")
         || has (table, "\\A[ \\r\\n]*+[,;\\t][ ,;\\t]*+$|^ *+[,;\\t][ ,;\\t]*+[\\r\\n]*+\\z");
}

/* A spreadsheet leaves empty cells blank. But where they are written as 0, or spaces part the
 * cells, a spare tab or a comma at the end of a row is only layout. */
static gboolean
fill_blank_cells (char **text, GError **error)
{
  const gboolean by_commas = strpbrk (*text, ",;") != NULL;
  const gboolean by_tabs = !by_commas && has (*text, "\\t") && !has (*text, "/");

  if (!(by_commas || by_tabs) || has (*text, "\\b0\\b|\\d +(\\d\\d?|128|256|512|\\d{4,})\\b")) {
    replace (text, "(?<![\\s,;])[\\s,;]++\\z", "");
  } else if (has_blank_edge (*text) && has (*text, "\\d")) {
    g_set_error_literal (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                         _ ("A blank row or column at the edge may not be part of the board: "
                            "remove it, or write 0 in the empty cells"));
    return FALSE;
  } else {
    replace (text, by_commas ? "(?<=[,;])\\h*(?=/|$)" : "(?<=^|\\t) *(?=\\t)|(?<=\\t) *$", "0");
  }

  replace (text, "(?<=^|[,;/])\\h*(?=[,;])", "0");
  return TRUE;
}

static char *
unwrap (const char *text)
{
  /* This turns no-break spaces and full-width digits into ordinary ones. */
  char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);

  /* Code fences, quotes and invisible marks; the brackets of an array; marks for empty cells. */
  replace (&plain, "(```|~~~)[a-z]* *$|[`'\"\\p{Pi}\\p{Pf}„‚「」\\p{Cf}[]", "");
  replace (&plain, "(,|(?<!\\s))\\s*+\\][\\s,]*", "\n");
  replace (&plain, "(?<![^\\s,;/])[._](?![^\\s,;/])", "0");
  return plain;
}

static gboolean
parse_text (const char *text, const TfSize *size, TfBoard *board, GError **error)
{
  g_autofree char *plain = NULL;

  /* Another program may send thousands of plain boards a second. */
  if (tf_board_code_is_meant (text, size))
    return tf_board_code_parse (text, size, board, error);
  if (text[strspn (text, "0123456789/ " LINE_ENDS)] == '\0')
    return parse_rows (text, board, error);

  plain = unwrap (text);
  if (tf_board_code_is_meant (plain, size))
    return tf_board_code_parse (plain, size, board, error);

  return fill_blank_cells (&plain, error) && parse_rows (plain, board, error);
}

gboolean
tf_board_parse_with_size (const char *text, const TfSize *size, TfBoard *board, GError **error)
{
  TfBoard parsed = { 0 };

  if (!g_utf8_validate (text, -1, NULL)) {
    g_set_error_literal (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                         _ ("The text is not in UTF-8, the encoding that Twofold reads"));
    return FALSE;
  }

  if (strlen (text) > TF_BOARD_MAX_BYTES)
    return refuse_shape (error);

  if (!parse_text (text, size, &parsed, error))
    return FALSE;

  if (tf_board_highest (&parsed) == 0) {
    g_set_error_literal (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                         _ ("The board is empty: it needs at least one tile"));
    return FALSE;
  }

  *board = parsed;
  return TRUE;
}

gboolean
tf_board_parse (const char *text, TfBoard *board, GError **error)
{
  return tf_board_parse_with_size (text, NULL, board, error);
}
