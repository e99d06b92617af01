#pragma once

#include "tf-board.h"

#define TF_SQUARE_SIDE 4
#define TF_SQUARE_CELLS 16
#define TF_SQUARE_MAX_RANK 15

/* Four rows of four cells with four bits each, in reading order from the lowest bits. */
typedef guint64 TfSquare;

/* A square with a 2 on every cell. Squares of 2s and empty cells serve as sets of cells. */
#define TF_SQUARE_ALL G_GUINT64_CONSTANT (0x1111111111111111)

static inline TfRank
tf_square_rank (TfSquare square, guint cell)
{
  return (square >> 4 * cell) & 0xf;
}

static inline guint16
tf_square_row (TfSquare square, guint row)
{
  return square >> 16 * row;
}

static inline TfSquare
tf_square_transpose (TfSquare square)
{
  TfSquare swap = (square ^ (square >> 12)) & 0x0000f0f00000f0f0;

  square ^= swap ^ (swap << 12);
  swap = (square ^ (square >> 24)) & 0x00000000ff00ff00;
  return square ^ swap ^ (swap << 24);
}

/* Reverses each row. */
static inline TfSquare
tf_square_mirror (TfSquare square)
{
  square = (square & 0x0f0f0f0f0f0f0f0f) << 4 | ((square >> 4) & 0x0f0f0f0f0f0f0f0f);
  return (square & 0x00ff00ff00ff00ff) << 8 | ((square >> 8) & 0x00ff00ff00ff00ff);
}

/* Reverses each column. */
static inline TfSquare
tf_square_flip (TfSquare square)
{
  square = (square & 0x0000ffff0000ffff) << 16 | ((square >> 16) & 0x0000ffff0000ffff);
  return square << 32 | square >> 32;
}

static inline TfSquare
tf_square_free_cells (TfSquare square)
{
  square |= square >> 2;
  square |= square >> 1;
  return ~square & TF_SQUARE_ALL;
}

/* Turns each 32768 into a 16384. */
static inline TfSquare
tf_square_halve_greatest (TfSquare square)
{
  return square - tf_square_free_cells (~square);
}

static inline TfSquare
tf_square_map_rows (TfSquare square, const guint16 *table)
{
  return table[tf_square_row (square, 0)] | (TfSquare) table[tf_square_row (square, 1)] << 16
         | (TfSquare) table[tf_square_row (square, 2)] << 32
         | (TfSquare) table[tf_square_row (square, 3)] << 48;
}

/* Adds up the tiles. */
static inline guint32
tf_square_sum (TfSquare square)
{
  guint32 sum = 0;

#pragma GCC unroll 16
  for (guint cell = 0; cell < TF_SQUARE_CELLS; cell++)
    sum += (1U << (square >> 4 * cell & 0xf)) & ~1U;

  return sum;
}

/* Returns the same square for each of its eight turnings. */
static inline TfSquare
tf_square_normalize (TfSquare square)
{
  const TfSquare turnings[] = { square, tf_square_transpose (square) };
  TfSquare greatest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (turnings); i++) {
    const TfSquare mirrored = tf_square_mirror (turnings[i]);
    const TfSquare upright = MAX (turnings[i], mirrored);
    const TfSquare flipped = MAX (tf_square_flip (turnings[i]), tf_square_flip (mirrored));

    greatest = MAX (greatest, MAX (upright, flipped));
  }

  return greatest;
}

/* Every bit depends on every tile. Weights files rely on it. */
static inline guint64
tf_square_hash (TfSquare square)
{
  square = (square ^ square >> 32) * 0x9e3779b97f4a7c15;
  square = (square ^ square >> 32) * 0x9e3779b97f4a7c15;
  return square ^ square >> 32;
}
