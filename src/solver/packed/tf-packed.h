#pragma once

#include "tf-square.h"

#define TF_PACKED_MAX_SIDE 5

/* A board of up to 5x5 with tiles up to 32768, small enough for two registers. It does not know its
 * size. A smaller board lies at the top left of the core, and has no rim. */
typedef struct {
  TfSquare core;
  /* Its rows are the fifth column, the fifth row, and the corner where they meet. */
  TfSquare rim;
} TfPacked;

/* Halves the tiles from the top down to one that is missing, which keeps every merge there is,
 * until none is above that rank or none is missing. */
TfBoard tf_packed_lower_board (const TfBoard *board, TfRank highest);

/* The size must fit. Larger tiles are lowered to fit; fails if they cannot be. */
gboolean tf_packed_from_board (const TfBoard *board, TfPacked *packed);

/* Returns a board with a 2 on that cell alone. */
TfPacked tf_packed_cell (guint row, guint column);
TfRank tf_packed_highest (TfPacked board);

static inline gboolean
tf_packed_equal (TfPacked a, TfPacked b)
{
  return ((a.core ^ b.core) | (a.rim ^ b.rim)) == 0;
}

static inline gboolean
tf_packed_is_empty (TfPacked board)
{
  return (board.core | board.rim) == 0;
}

/* No two boards without a rim have the same key. */
static inline guint64
tf_packed_key (TfPacked board)
{
  return board.core ^ board.rim * 0x9e3779b97f4a7c15;
}

/* Lays one board over another that is free where it has tiles. */
static inline TfPacked
tf_packed_join (TfPacked a, TfPacked b)
{
  return (TfPacked){ a.core | b.core, a.rim | b.rim };
}

/* Puts a tile on each of a set of free cells. */
static inline TfPacked
tf_packed_put (TfPacked board, TfPacked cells, TfRank rank)
{
  return tf_packed_join (board, (TfPacked){ cells.core * rank, cells.rim * rank });
}

/* Returns those of a set of cells that are free. */
static inline TfPacked
tf_packed_free_among (TfPacked board, TfPacked cells)
{
  return (TfPacked){ tf_square_free_cells (board.core) & cells.core,
                     tf_square_free_cells (board.rim) & cells.rim };
}

static inline guint
tf_packed_count (TfPacked cells)
{
  const guint64 sums = cells.core + cells.rim;

  return (((sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56;
}

/* Takes the first cell out of a set that has one. */
static inline TfPacked
tf_packed_take (TfPacked *cells)
{
  const TfPacked first = { cells->core & -cells->core,
                           cells->core == 0 ? cells->rim & -cells->rim : 0 };

  *cells = (TfPacked){ cells->core ^ first.core, cells->rim ^ first.rim };
  return first;
}

/* Whether a tile is of exactly this rank. */
static inline gboolean
tf_packed_holds (TfPacked board, TfRank rank)
{
  return rank <= TF_SQUARE_MAX_RANK
         && (tf_square_free_cells (board.core ^ TF_SQUARE_ALL * rank)
             | tf_square_free_cells (board.rim ^ TF_SQUARE_ALL * rank))
                != 0;
}

/* A row of a 5x5 board, with four bits a cell. */
static inline guint32
tf_packed_long_row (TfPacked board, guint row)
{
  return row < TF_SQUARE_SIDE
             ? tf_square_row (board.core, row) | (guint32) tf_square_rank (board.rim, row) << 16
             : board.rim >> 16;
}

static inline TfPacked
tf_packed_transpose (TfPacked board)
{
  const guint32 sides = board.rim;

  return (TfPacked){ tf_square_transpose (board.core),
                     (board.rim ^ sides) | (sides << 16 | sides >> 16) };
}

/* Reverses each row of a board that is so wide. */
static inline TfPacked
tf_packed_mirror (TfPacked board, guint width)
{
  TfSquare columns = 0;
  TfSquare bottom = 0;

  if (width <= TF_SQUARE_SIDE)
    return (TfPacked){ tf_square_mirror (board.core) >> 4 * (TF_SQUARE_SIDE - width) };

  /* The first column goes to the rim, and the rim's takes its place before the core is mirrored. */
  columns = tf_square_transpose (board.core);
  bottom = tf_packed_long_row (board, TF_SQUARE_SIDE);
  return (TfPacked){ tf_square_mirror (tf_square_transpose (columns >> 16 | board.rim << 48)),
                     tf_square_row (columns, 0) | tf_square_mirror (bottom >> 4) << 16
                         | (bottom & 0xf) << 32 };
}

/* Reverses each column of a board that is so high. */
static inline TfPacked
tf_packed_flip (TfPacked board, guint height)
{
  return tf_packed_transpose (tf_packed_mirror (tf_packed_transpose (board), height));
}
