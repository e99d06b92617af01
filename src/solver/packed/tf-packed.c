#include "tf-packed.h"

/* Below this, a tile that was halved would merge with new ones. */
#define LEAST_GAP 3

TfPacked
tf_packed_cell (guint row, guint column)
{
  const TfSquare two = 1;

  if (row == TF_SQUARE_SIDE)
    return (TfPacked){ .rim = two << 4 * (TF_SQUARE_SIDE + column) };
  if (column == TF_SQUARE_SIDE)
    return (TfPacked){ .rim = two << 4 * row };

  return (TfPacked){ .core = two << 4 * (row * TF_SQUARE_SIDE + column) };
}

static gboolean
close_highest_gap (TfBoard *board)
{
  const guint n_cells = tf_size_cells (board->size);
  TfRank gap = tf_board_highest (board);

  while (gap >= LEAST_GAP && memchr (board->cells, gap, n_cells) != NULL)
    gap--;

  if (gap < LEAST_GAP)
    return FALSE;

  for (guint cell = 0; cell < n_cells; cell++)
    board->cells[cell] -= board->cells[cell] > gap;

  return TRUE;
}

TfBoard
tf_packed_lower_board (const TfBoard *board, TfRank highest)
{
  TfBoard lowered = *board;

  while (tf_board_highest (&lowered) > highest && close_highest_gap (&lowered))
    continue;

  return lowered;
}

gboolean
tf_packed_from_board (const TfBoard *board, TfPacked *packed)
{
  const guint width = board->size.columns;
  const TfBoard lowered = tf_packed_lower_board (board, TF_SQUARE_MAX_RANK);

  if (tf_board_highest (&lowered) > TF_SQUARE_MAX_RANK)
    return FALSE;

  *packed = (TfPacked){ 0 };
  for (guint row = 0; row < board->size.rows; row++)
    for (guint column = 0; column < width; column++)
      *packed = tf_packed_put (*packed, tf_packed_cell (row, column),
                               lowered.cells[row * width + column]);

  return TRUE;
}

TfRank
tf_packed_highest (TfPacked board)
{
  TfRank highest = TF_SQUARE_MAX_RANK;

  while (highest > 0 && !tf_packed_holds (board, highest))
    highest--;

  return highest;
}
