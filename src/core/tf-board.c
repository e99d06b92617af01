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
