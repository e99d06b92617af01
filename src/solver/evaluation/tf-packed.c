#include "tf-packed.h"

static guint16
slide_row_left (guint16 row)
{
  TfRank tiles[TF_PACKED_SIDE];
  guint8 destinations[TF_PACKED_SIDE];
  guint slid = 0;

  for (guint place = 0; place < TF_PACKED_SIDE; place++)
    tiles[place] = tf_packed_rank (row, place);

  tf_slide_line (tiles, TF_PACKED_SIDE, destinations);

  for (guint place = 0; place < TF_PACKED_SIDE; place++)
    slid |= MIN (tiles[place], TF_PACKED_MAX_RANK) << 4 * place;

  return slid;
}

static TfRowTables *
fill_tables (TfRowTables *tables)
{
  for (guint row = 0; row <= G_MAXUINT16; row++) {
    tables->left[row] = slide_row_left (row);
    tables->right[tf_packed_mirror (row)] = tf_packed_mirror (tables->left[row]);
  }

  return tables;
}

const TfRowTables *
tf_row_tables_get (void)
{
  static TfRowTables tables;
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, (GThreadFunc) fill_tables, &tables);
}

gboolean
tf_packed_from_board (const TfBoard *board, TfPacked *packed)
{
  if (!tf_size_equal (board->size, TF_PACKED_SIZE) || tf_board_highest (board) > TF_PACKED_MAX_RANK)
    return FALSE;

  *packed = 0;
  for (guint cell = 0; cell < TF_PACKED_CELLS; cell++)
    *packed |= (TfPacked) board->cells[cell] << 4 * cell;

  return TRUE;
}

TfBoard
tf_packed_to_board (TfPacked packed)
{
  TfBoard board = { TF_PACKED_SIZE };

  for (guint cell = 0; cell < TF_PACKED_CELLS; cell++)
    board.cells[cell] = tf_packed_rank (packed, cell);

  return board;
}
