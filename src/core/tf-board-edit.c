#include "tf-board-edit.h"

/* Past 131072, the largest tile of a 4x4 game, a tile needs three digits to be told from a slip. */
#define MOST_USUAL_RANK 17
#define DIGITS_OF_INTENT 3

TfBoard
tf_board_turn (const TfBoard *board)
{
  const guint rows = board->size.rows;
  const guint columns = board->size.columns;
  TfBoard turned = { .size = { board->size.columns, board->size.rows } };

  for (guint cell = 0; cell < rows * columns; cell++)
    turned.cells[cell % columns * rows + rows - 1 - cell / columns] = board->cells[cell];

  return turned;
}

TfBoard
tf_board_mirror (const TfBoard *board)
{
  const guint columns = board->size.columns;
  TfBoard mirrored = { .size = board->size };

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    mirrored.cells[cell / columns * columns + columns - 1 - cell % columns] = board->cells[cell];

  return mirrored;
}

TfBoard
tf_board_resize (const TfBoard *board, TfSize size)
{
  TfBoard resized = { .size = size };

  for (guint row = 0; row < MIN (size.rows, board->size.rows); row++)
    for (guint column = 0; column < MIN (size.columns, board->size.columns); column++)
      resized.cells[row * size.columns + column] = board->cells[row * board->size.columns + column];

  return resized;
}

gboolean
tf_board_is_like (const TfBoard *a, const TfBoard *b)
{
  TfBoard turned = *a;

  for (guint turn = 0; turn < TF_N_DIRECTIONS; turn++) {
    const TfBoard mirrored = tf_board_mirror (&turned);

    if (tf_board_equal (&turned, b) || tf_board_equal (&mirrored, b))
      return TRUE;
    turned = tf_board_turn (&turned);
  }

  return FALSE;
}

guint
tf_size_step (TfSize size, guint cell, TfDirection direction)
{
  const gboolean across = direction == TF_LEFT || direction == TF_RIGHT;
  const TfLine line =
      tf_line_get (size, direction, across ? cell / size.columns : cell % size.columns);

  return (int) cell == line.wall ? cell : (guint) ((int) cell - line.step);
}

static gboolean
complete (const char *digits, gsize length, TfRank most, TfRank *rank)
{
  for (TfRank candidate = 0; candidate <= most; candidate++) {
    char number[sizeof "18446744073709551615"];

    g_snprintf (number, sizeof number, "%" G_GUINT64_FORMAT, tf_rank_value (candidate));
    if (strncmp (number, digits, length) == 0) {
      *rank = candidate;
      return TRUE;
    }
  }

  return FALSE;
}

gboolean
tf_rank_from_digits (const char *digits, TfRank *rank)
{
  const gsize length = strlen (digits);
  gsize start = 0;
  TfRank so_far = 0;

  if (length >= DIGITS_OF_INTENT && complete (digits, length, TF_MAX_TYPED_RANK, rank))
    return TRUE;

  for (gsize last = 0; last < length; last++)
    if (!complete (digits + start, last + 1 - start, MOST_USUAL_RANK, &so_far))
      start = last;

  return complete (digits + start, length - start, MOST_USUAL_RANK, rank);
}
