#pragma once

#include "tf-packed.h"
#include "tf-tuple.h"

/* Reads tuples off a packed board, on all its turnings at once. */

/* One number for each turning of the board. SSE2 and NEON work on all eight at once. */
typedef gint16 TfLanes __attribute__ ((vector_size (TF_N_SYMMETRIES * sizeof (gint16))));

/* The number of ways to fill so many of the tuple's cells. */
G_ALWAYS_INLINE static inline guint32
tf_tuple_count_fillings (const TfTuple *tuple, guint n_cells)
{
  guint32 count = 1;

  for (guint i = 0; i < n_cells; i++)
    count *= tuple->highest - tuple->lowest + 1;

  return count;
}

G_ALWAYS_INLINE static inline void
tf_lanes_turn (TfPacked board, TfLanes rows[TF_PACKED_SIDE])
{
  typedef TfPacked Pair __attribute__ ((vector_size (sizeof (TfLanes))));
  const TfPacked transposed = tf_packed_transpose (board);
  const TfLanes lines = (TfLanes) (Pair){ board, transposed };
  const TfLanes mirrored =
      (TfLanes) (Pair){ tf_packed_mirror (board), tf_packed_mirror (transposed) };
  const TfLanes upper = __builtin_shufflevector (lines, mirrored, 0, 8, 1, 9, 2, 10, 3, 11);
  const TfLanes lower = __builtin_shufflevector (lines, mirrored, 4, 12, 5, 13, 6, 14, 7, 15);

  rows[0] = __builtin_shufflevector (upper, lower, 0, 1, 6, 7, 8, 9, 14, 15);
  rows[1] = __builtin_shufflevector (upper, lower, 2, 3, 4, 5, 10, 11, 12, 13);
  rows[2] = __builtin_shufflevector (upper, lower, 4, 5, 2, 3, 12, 13, 10, 11);
  rows[3] = __builtin_shufflevector (upper, lower, 6, 7, 0, 1, 14, 15, 8, 9);
}

/* Reads up to three of the tuple's cells as the digits of a number; all of them would overflow a
 * lane. */
G_ALWAYS_INLINE static inline TfLanes
tf_lanes_read (const TfLanes rows[TF_PACKED_SIDE], const TfTuple *tuple, guint first, guint count)
{
  const gint16 top = (gint16) (tuple->highest - tuple->lowest);
  TfLanes number = { 0 };

#pragma GCC unroll 3
  for (guint i = 0; i < count; i++) {
    const guint cell = tuple->cells[first + i];
    const TfLanes ranks = (rows[cell / TF_PACKED_SIDE] >> 4 * (cell % TF_PACKED_SIDE)) & 0xf;
    TfLanes digits = ranks - tuple->lowest;

    if (tuple->lowest > 0)
      digits &= digits > 0;
    if (tuple->highest < TF_PACKED_MAX_RANK)
      digits -= (digits - top) & (digits > top);

    number = number * (gint16) (top + 1) + digits;
  }

  return number;
}

/* The loops are unrolled so that the table of tuples turns into constants. */
G_ALWAYS_INLINE static inline void
tf_tuples_read (const TfTuple *tuples, guint n_tuples, TfPacked board, TfFeatures *features)
{
  typedef guint16 Lanes __attribute__ ((vector_size (sizeof (TfLanes))));
  typedef guint32 WideLanes __attribute__ ((vector_size (2 * sizeof (TfLanes))));
  TfLanes rows[TF_PACKED_SIDE];
  guint32 table = 0;

  tf_lanes_turn (board, rows);

#pragma GCC unroll 16
  for (gsize i = 0; i < n_tuples; i++) {
    const guint half = tuples[i].n_cells / 2;
    const guint rest = tuples[i].n_cells - half;
    const guint16 span = tf_tuple_count_fillings (&tuples[i], rest);
    const TfLanes first = tf_lanes_read (rows, &tuples[i], 0, half);
    const TfLanes second = tf_lanes_read (rows, &tuples[i], half, rest);
    const WideLanes places = table + __builtin_convertvector((Lanes) first, WideLanes) * span
                             + __builtin_convertvector((Lanes) second, WideLanes);

    memcpy (&features->places[i * TF_N_SYMMETRIES], &places, sizeof places);
    table += tf_tuple_count_fillings (&tuples[i], half) * span;
  }
}

G_ALWAYS_INLINE static inline int
tf_tuples_sum (const TfTuple *tuples, guint n_tuples, TfPacked board, const gint16 *weights)
{
  const guint n_features = n_tuples * TF_N_SYMMETRIES;
  TfFeatures features;
  int sum = 0;

  tf_tuples_read (tuples, n_tuples, board, &features);

#pragma GCC unroll 8
  for (guint i = 0; i < n_features; i++)
    sum += GINT16_FROM_LE (weights[features.places[i]]);

  return sum;
}
