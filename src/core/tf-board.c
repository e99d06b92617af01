#include "tf-board.h"

#include "tf-error.h"

#include <glib/gi18n.h>

#define GOAL_RANK 11

gboolean
tf_size_is_valid (guint64 rows, guint64 columns)
{
  return rows >= TF_MIN_SIDE && rows <= TF_MAX_SIDE && columns >= TF_MIN_SIDE
         && columns <= TF_MAX_SIDE;
}

gboolean
tf_size_parse (const char *text, TfSize *size, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", 3);
  g_autofree char *excerpt = NULL;
  guint64 rows = 0;
  guint64 columns = 0;

  if (g_strv_length (sides) == 2
      && g_ascii_string_to_unsigned (g_strstrip (sides[0]), 10, 0, G_MAXUINT64, &rows, NULL)
      && g_ascii_string_to_unsigned (g_strstrip (sides[1]), 10, 0, G_MAXUINT64, &columns, NULL)
      && tf_size_is_valid (rows, columns)) {
    *size = (TfSize){ (guint8) rows, (guint8) columns };
    return TRUE;
  }

  excerpt = tf_error_excerpt (text);
  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               /* Translators: keep "4x4" and "3x5" as they are typed, with a Latin x. */
               _ ("“%s” is not a size: give rows and columns from 2 to 9, like 4x4 or 3x5"),
               excerpt);
  return FALSE;
}

TfRank
tf_size_goal (TfSize size)
{
  return (TfRank) MIN (tf_size_cells (size), GOAL_RANK);
}

static gboolean
parse_tile (const char *word, TfRank *rank, GError **error)
{
  g_autofree char *excerpt = NULL;
  guint64 value = 0;

  if (g_ascii_string_to_unsigned (word, 10, 0, tf_rank_value (TF_MAX_TYPED_RANK), &value, NULL)
      && value != 1 && (value & (value - 1)) == 0) {
    *rank = value == 0 ? 0 : (TfRank) __builtin_ctzll (value);
    return TRUE;
  }

  excerpt = tf_error_excerpt (word);
  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               _ ("“%s” is not a tile: use a power of two from 2 to 2^40, or 0 for an empty cell"),
               excerpt);
  return FALSE;
}

static gboolean
refuse_shape (GError **error)
{
  g_set_error_literal (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                       _ ("A board has 2 to 9 rows of 2 to 9 cells, with a “/” between rows"));
  return FALSE;
}

/* Adds one row to the board. The first one sets the width. */
static gboolean
parse_row (char *text, TfBoard *board, GError **error)
{
  TfRank *row = &board->cells[tf_size_cells (board->size)];
  char *rest = NULL;
  guint length = 0;

  if (board->size.rows == TF_MAX_SIDE)
    return refuse_shape (error);

  for (const char *word; (word = strtok_r (length == 0 ? text : NULL, " \t\r\n", &rest)) != NULL;) {
    if (length == TF_MAX_SIDE)
      return refuse_shape (error);
    if (!parse_tile (word, &row[length++], error))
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

gboolean
tf_board_parse (const char *text, TfBoard *board, GError **error)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", TF_MAX_SIDE + 1);
  TfBoard parsed = { 0 };

  for (guint i = 0; rows[i] != NULL; i++)
    if (!parse_row (rows[i], &parsed, error))
      return FALSE;

  if (!tf_size_is_valid (parsed.size.rows, parsed.size.columns))
    return refuse_shape (error);

  if (tf_board_highest (&parsed) == 0) {
    g_set_error_literal (error, TF_ERROR, TF_ERROR_BAD_VALUE,
                         _ ("The board is empty: it needs at least one tile"));
    return FALSE;
  }

  *board = parsed;
  return TRUE;
}

/* printf would take most of the time of listing a long game. */
static char *
write_value (char *end, guint64 value)
{
  do
    *--end = (char) ('0' + value % 10);
  while ((value /= 10) != 0);

  return end;
}

void
tf_board_append_to (const TfBoard *board, GString *text)
{
  char buffer[TF_MAX_CELLS * sizeof "18446744073709551615"];
  char *const end = buffer + sizeof buffer;
  char *start = end;

  for (guint cell = tf_size_cells (board->size); cell-- > 0;) {
    start = write_value (start, tf_rank_value (board->cells[cell]));
    if (cell > 0)
      *--start = cell % board->size.columns == 0 ? '/' : ' ';
  }

  g_string_append_len (text, start, end - start);
}

char *
tf_board_to_string (const TfBoard *board)
{
  GString *text = g_string_new (NULL);

  tf_board_append_to (board, text);
  return g_string_free (text, FALSE);
}

gboolean
tf_board_equal (const TfBoard *a, const TfBoard *b)
{
  return tf_size_equal (a->size, b->size)
         && memcmp (a->cells, b->cells, tf_size_cells (a->size)) == 0;
}

TfRank
tf_board_highest (const TfBoard *board)
{
  TfRank highest = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    highest = MAX (highest, board->cells[cell]);

  return highest;
}

gboolean
tf_board_is_won (const TfBoard *board)
{
  return tf_board_highest (board) >= tf_size_goal (board->size);
}

gboolean
tf_board_is_over (const TfBoard *board)
{
  const guint columns = board->size.columns;

  if (memchr (board->cells, 0, tf_size_cells (board->size)) != NULL)
    return FALSE;

  for (guint row = 0, cell = 0; row < board->size.rows; row++) {
    for (guint column = 0; column < columns; column++, cell++) {
      if (column > 0 && board->cells[cell] == board->cells[cell - 1])
        return FALSE;
      if (row > 0 && board->cells[cell] == board->cells[cell - columns])
        return FALSE;
    }
  }

  return TRUE;
}
