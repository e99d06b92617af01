#include "tf-layout.h"

static guint
list_neighbours (TfSize size, guint cell, guint8 neighbours[TF_N_DIRECTIONS])
{
  const guint column = cell % size.columns;
  guint count = 0;

  if (column > 0)
    neighbours[count++] = cell - 1;
  if (column != size.columns - 1U)
    neighbours[count++] = cell + 1;
  if (cell >= size.columns)
    neighbours[count++] = cell - size.columns;
  if (cell + size.columns < tf_size_cells (size))
    neighbours[count++] = cell + size.columns;

  return count;
}

gboolean
tf_layout_are_neighbours (TfSize size, guint a, guint b)
{
  guint8 neighbours[TF_N_DIRECTIONS];

  return memchr (neighbours, (int) b, list_neighbours (size, a, neighbours)) != NULL;
}

guint
tf_layout_count_free (const TfBoard *board)
{
  guint count = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    count += board->cells[cell] == 0;

  return count;
}

guint
tf_layout_find_corner (const TfBoard *board, TfRank rank)
{
  const guint n_cells = tf_size_cells (board->size);
  const guint corners[] = { 0, board->size.columns - 1, n_cells - board->size.columns,
                            n_cells - 1 };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    if (board->cells[corners[i]] >= rank)
      return corners[i];

  return TF_NO_CELL;
}

gboolean
tf_layout_uproots (const TfBoard *board, TfDirection direction)
{
  const TfRank highest = tf_board_highest (board);
  const guint corner = tf_layout_find_corner (board, highest);
  TfBoard slid = *board;
  TfSlide slide;

  tf_slide_board (&slid, direction, &slide);
  return corner != TF_NO_CELL && slid.cells[corner] < highest;
}

TfHomeRow
tf_layout_find_home_row (const TfBoard *board)
{
  const TfRank highest = tf_board_highest (board);
  TfHomeRow home = { 0 };
  guint64 most = 0;

  for (TfDirection wall = 0; wall < TF_N_DIRECTIONS; wall++) {
    TfHomeRow row = { wall, tf_line_count (board->size, wall) };
    gboolean has_highest = FALSE;
    guint64 sum = 0;

    for (guint i = 0; i < row.length; i++) {
      row.cells[i] = tf_line_get (board->size, wall, i).wall;
      has_highest |= board->cells[row.cells[i]] == highest;
      sum += tf_rank_value (board->cells[row.cells[i]]);
    }

    if (has_highest && sum > most) {
      home = row;
      most = sum;
    }
  }

  return home;
}

guint
tf_layout_follow_chain (const TfBoard *board, TfRank lowest, guint8 cells[TF_MAX_CELLS])
{
  const TfRank highest = tf_board_highest (board);
  TfBoard rest = *board;
  guint cell = tf_layout_find_corner (board, highest);
  guint count = 0;

  if (cell == TF_NO_CELL)
    cell = (const TfRank *) memchr (board->cells, highest, TF_MAX_CELLS) - board->cells;

  while (rest.cells[cell] >= lowest) {
    guint8 neighbours[TF_N_DIRECTIONS];
    const guint n_neighbours = list_neighbours (board->size, cell, neighbours);
    const TfRank rank = rest.cells[cell];

    cells[count++] = cell;
    rest.cells[cell] = 0;

    for (guint i = 0; i < n_neighbours; i++)
      if (rest.cells[neighbours[i]] <= rank && rest.cells[neighbours[i]] > rest.cells[cell])
        cell = neighbours[i];
  }

  return count;
}

gboolean
tf_layout_is_trapped (const TfBoard *board, guint cell)
{
  guint8 neighbours[TF_N_DIRECTIONS];
  const guint count = list_neighbours (board->size, cell, neighbours);

  for (guint i = 0; i < count; i++)
    if (board->cells[neighbours[i]] < board->cells[cell] + 2)
      return FALSE;

  return board->cells[cell] != 0;
}

guint
tf_layout_measure_wedge (const TfBoard *board, guint cell)
{
  const guint columns = board->size.columns;
  const TfRank *tile = &board->cells[cell];
  TfRank sides = *tile;

  if (cell % columns > 0 && cell % columns + 1 < columns)
    sides = MAX (sides, MIN (tile[-1], tile[1]));
  if (cell >= columns && cell + columns < tf_size_cells (board->size))
    sides = MAX (sides, MIN (*(tile - columns), tile[columns]));

  return sides - *tile;
}

guint
tf_layout_measure_gap (const TfBoard *board, TfRank one, TfRank other)
{
  const int columns = board->size.columns;
  const int n_cells = (int) tf_size_cells (board->size);
  int gap = 0;

  for (int a = 0; a < n_cells; a++) {
    for (int b = 0; b < n_cells && board->cells[a] == one; b++) {
      const int steps = ABS (b / columns - a / columns) + ABS (b % columns - a % columns);

      if (b != a && board->cells[b] == other && (gap == 0 || steps < gap))
        gap = steps;
    }
  }

  return gap;
}

gboolean
tf_layout_find_link (const TfBoard *board, TfRank rank, guint8 cells[2])
{
  for (cells[0] = 0; cells[0] < tf_size_cells (board->size); cells[0]++) {
    guint8 neighbours[TF_N_DIRECTIONS];
    const guint count =
        board->cells[cells[0]] == rank ? list_neighbours (board->size, cells[0], neighbours) : 0;

    for (guint i = 0; i < count; i++) {
      cells[1] = neighbours[i];
      if (board->cells[cells[1]] == rank + 1)
        return TRUE;
    }
  }

  return FALSE;
}

gboolean
tf_layout_find_pair (const TfBoard *board, TfRank rank, guint8 cells[2])
{
  for (TfDirection direction = TF_LEFT; direction <= TF_UP; direction++) {
    for (guint index = 0; index < tf_line_count (board->size, direction); index++) {
      const TfLine line = tf_line_get (board->size, direction, index);
      guint count = 0;

      for (guint place = 0; place < line.length && count < 2; place++) {
        const guint cell = tf_line_cell (line, place);

        if (board->cells[cell] == rank)
          cells[count++] = cell;
        else if (board->cells[cell] != 0)
          count = 0;
      }

      if (count == 2)
        return TRUE;
    }
  }

  return FALSE;
}
