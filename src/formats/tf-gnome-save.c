/* Reads GNOME 2048's saved game: the size, a line of tiles for each row, and perhaps the score. */

#include "tf-format-private.h"

#include <glib/gi18n.h>

static gboolean
read_board (TfLines *lines, TfSize size, TfBoard *board, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint row = 0; row < size.rows; row++) {
    const char *line = tf_lines_next (lines);

    if (line == NULL)
      return tf_lines_refuse_cut_off (error);

    g_string_append_printf (text, row == 0 ? "%s" : "/%s", line);
  }

  if (!tf_board_parse (text->str, board, error))
    return FALSE;
  if (tf_size_equal (board->size, size))
    return TRUE;

  g_set_error (error, TF_FORMAT_ERROR, TF_FORMAT_ERROR_MALFORMED,
               /* Translators: both are sizes like 4x4. */
               _ ("The board is %ux%u, but the first line says %ux%u"), board->size.rows,
               board->size.columns, size.rows, size.columns);
  return FALSE;
}

/* GNOME 2048 ignores the score in its file, and counts as if every new tile had been a 2. */
static guint64
count_score (const TfBoard *board)
{
  guint64 score = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    if (board->cells[cell] > 0)
      score += tf_rank_value (board->cells[cell]) * (board->cells[cell] - 1U);

  return score;
}

static gboolean
skip_score (TfLines *lines, GError **error)
{
  const char *line = tf_lines_next (lines);

  if (line != NULL && g_ascii_string_to_unsigned (line, 10, 0, G_MAXUINT64, NULL, NULL))
    line = tf_lines_next (lines);

  return line == NULL || tf_lines_refuse (line, error);
}

static gboolean
read_size (TfLines *lines, TfSize *size, GError **error)
{
  char *line = tf_lines_next (lines);
  g_autofree char *text = NULL;
  const char *rows = NULL;

  if (line == NULL)
    return tf_lines_refuse_cut_off (error);

  rows = tf_lines_take_word (&line);
  text = g_strconcat (rows, "x", line, NULL);
  return tf_size_parse (text, size, error);
}

TfRecord *
tf_gnome_save_parse (TfLines *lines, GError **error)
{
  TfBoard board = { 0 };
  TfSize size = { 0 };

  if (!read_size (lines, &size, error) || !read_board (lines, size, &board, error)
      || !skip_score (lines, error))
    return NULL;

  return tf_record_new (TF_CLASSIC, TF_FOREIGN_SEED, &board, count_score (&board),
                        TF_ORIGIN_IMPORTED);
}
