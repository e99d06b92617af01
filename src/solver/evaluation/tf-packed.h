#pragma once

#include "tf-chance.h"
#include "tf-slide.h"

#define TF_PACKED_SIDE 4
#define TF_PACKED_SIZE ((TfSize){ TF_PACKED_SIDE, TF_PACKED_SIDE })
#define TF_PACKED_CELLS 16
#define TF_PACKED_MAX_RANK 15

/* A 4x4 board with four bits a cell, in reading order from the lowest bits. */
typedef guint64 TfPacked;

/* What each row becomes when it is pushed. */
typedef struct {
  guint16 left[G_MAXUINT16 + 1];
  guint16 right[G_MAXUINT16 + 1];
} TfRowTables;

/* The tables are made on first use. In them two 32768s merge into a 32768. */
const TfRowTables *tf_row_tables_get (void);

TfBoard tf_packed_to_board (TfPacked packed);

/* Fails for other sizes, and for tiles that need more than four bits. */
gboolean tf_packed_from_board (const TfBoard *board, TfPacked *packed);

static inline TfRank
tf_packed_rank (TfPacked board, guint cell)
{
  return (board >> 4 * cell) & 0xf;
}

static inline TfPacked
tf_packed_transpose (TfPacked board)
{
  TfPacked swap = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;

  board ^= swap ^ (swap << 12);
  swap = (board ^ (board >> 24)) & 0x00000000ff00ff00;
  return board ^ swap ^ (swap << 24);
}

/* Reverses each row. */
static inline TfPacked
tf_packed_mirror (TfPacked board)
{
  board = (board & 0x0f0f0f0f0f0f0f0f) << 4 | ((board >> 4) & 0x0f0f0f0f0f0f0f0f);
  return (board & 0x00ff00ff00ff00ff) << 8 | ((board >> 8) & 0x00ff00ff00ff00ff);
}

/* Returns a board with a 2 on each cell that is free on this one. */
static inline TfPacked
tf_packed_free_cells (TfPacked board)
{
  board |= board >> 2;
  board |= board >> 1;
  return ~board & 0x1111111111111111;
}

/* Counts the tiles of a board that has only 2s, and at most fifteen. */
static inline guint
tf_packed_count (TfPacked twos)
{
  return (twos * 0x1111111111111111) >> 60;
}

static inline TfRank
tf_packed_highest (TfPacked board)
{
  TfRank highest = 0;

  for (guint cell = 0; cell < TF_PACKED_CELLS; cell++)
    highest = MAX (highest, tf_packed_rank (board, cell));

  return highest;
}

/* Whether a tile is of exactly this rank. */
static inline gboolean
tf_packed_holds (TfPacked board, TfRank rank)
{
  return rank <= TF_PACKED_MAX_RANK
         && tf_packed_free_cells (board ^ 0x1111111111111111U * rank) != 0;
}

/* For simulations: drops a tile on any free cell of a board that has one. */
static inline TfPacked
tf_packed_add_tile (TfPacked board, guint four_percent, TfChance *chance)
{
  TfPacked cells = tf_packed_free_cells (board);

  for (guint skip = tf_chance_below (chance, tf_packed_count (cells)); skip > 0; skip--)
    cells &= cells - 1;

  return board | (cells & -cells) << (tf_chance_below (chance, 100) < four_percent);
}

static inline TfPacked
tf_packed_map_rows (TfPacked board, const guint16 *table)
{
  return table[board & 0xffff] | (TfPacked) table[(board >> 16) & 0xffff] << 16
         | (TfPacked) table[(board >> 32) & 0xffff] << 32 | (TfPacked) table[board >> 48] << 48;
}

/* Pushes the board in each direction. A push that is no move gives the same board. */
static inline void
tf_packed_slide (const TfRowTables *tables, TfPacked board, TfPacked slid[TF_N_DIRECTIONS])
{
  const TfPacked columns = tf_packed_transpose (board);

  slid[TF_LEFT] = tf_packed_map_rows (board, tables->left);
  slid[TF_RIGHT] = tf_packed_map_rows (board, tables->right);
  slid[TF_UP] = tf_packed_transpose (tf_packed_map_rows (columns, tables->left));
  slid[TF_DOWN] = tf_packed_transpose (tf_packed_map_rows (columns, tables->right));
}

static inline gboolean
tf_packed_can_move (const TfRowTables *tables, TfPacked board)
{
  const TfPacked columns = tf_packed_transpose (board);

  return tf_packed_free_cells (board) != 0 || tf_packed_map_rows (board, tables->left) != board
         || tf_packed_map_rows (columns, tables->left) != columns;
}
