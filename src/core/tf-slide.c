#include "tf-slide.h"

static const char letters[TF_N_DIRECTIONS] = { 'L', 'U', 'R', 'D' };

char
tf_direction_letter (TfDirection direction)
{
  return letters[direction];
}

gboolean
tf_direction_from_letter (char letter, TfDirection *direction)
{
  const char *found = memchr (letters, g_ascii_toupper (letter), sizeof letters);

  if (found != NULL)
    *direction = (TfDirection) (found - letters);

  return found != NULL;
}

guint
tf_line_count (TfSize size, TfDirection direction)
{
  return direction == TF_LEFT || direction == TF_RIGHT ? size.rows : size.columns;
}

TfLine
tf_line_get (TfSize size, TfDirection direction, guint index)
{
  const int columns = size.columns;
  const int line = (int) index;

  switch (direction) {
  case TF_LEFT:
    return (TfLine){ line * columns, 1, size.columns };
  case TF_RIGHT:
    return (TfLine){ line * columns + columns - 1, -1, size.columns };
  case TF_UP:
    return (TfLine){ line, columns, size.rows };
  case TF_DOWN:
    return (TfLine){ (size.rows - 1) * columns + line, -columns, size.rows };
  }

  g_assert_not_reached ();
}

guint64
tf_slide_line (TfRank *tiles, guint length, guint8 *destinations)
{
  guint64 merged_sum = 0;
  guint filled = 0;
  TfRank can_merge = 0;

  for (guint place = 0; place < length; place++) {
    const TfRank rank = tiles[place];

    if (rank == 0)
      continue;

    tiles[place] = 0;
    if (rank == can_merge) {
      merged_sum += tf_rank_value (++tiles[filled - 1]);
      can_merge = 0;
    } else {
      tiles[filled++] = rank;
      can_merge = rank;
    }
    destinations[place] = (guint8) (filled - 1);
  }

  return merged_sum;
}

void
tf_slide_board (TfBoard *board, TfDirection direction, TfSlide *slide)
{
  const guint n_lines = tf_line_count (board->size, direction);
  guint changes = 0;

  slide->merged_sum = 0;

  for (guint index = 0; index < n_lines; index++) {
    const TfLine line = tf_line_get (board->size, direction, index);
    TfRank tiles[TF_MAX_SIDE];
    guint8 places[TF_MAX_SIDE] = { 0 };

    for (guint place = 0; place < line.length; place++)
      tiles[place] = board->cells[tf_line_cell (line, place)];

    slide->merged_sum += tf_slide_line (tiles, line.length, places);

    for (guint place = 0; place < line.length; place++) {
      const guint cell = tf_line_cell (line, place);

      changes |= board->cells[cell] ^ tiles[place];
      board->cells[cell] = tiles[place];
      slide->destinations[cell] = (guint8) tf_line_cell (line, places[place]);
    }
  }

  slide->moved = changes != 0;
}
