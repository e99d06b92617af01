#pragma once

#include "tf-packed.h"

/* The shape of the network, which the trainer and the search share. A tuple is a few cells; what
 * lies on them picks one weight from the tuple's table. The weights picked by all tuples, on all
 * eight turnings of the board, add up to the board's safety. */

#define TF_N_SYMMETRIES 8

/* Smaller tiles read as the lowest rank and larger ones as the highest. That keeps the tables
 * small, and what is learnt beside one large tile holds beside any other. */
typedef struct {
  TfRank lowest;
  TfRank highest;
  guint8 n_cells;
  guint8 cells[6];
} TfTuple;

static const TfTuple tf_tuples[] = {
  /* The small tiles, between walls of 256 and more. */
  { 0, 8, 6, { 0, 1, 2, 3, 4, 5 } },
  { 0, 8, 6, { 4, 5, 6, 7, 8, 9 } },
  { 0, 8, 6, { 0, 1, 2, 4, 5, 6 } },
  { 0, 8, 6, { 4, 5, 6, 8, 9, 10 } },
  { 0, 8, 6, { 0, 1, 5, 6, 7, 10 } },
  { 0, 8, 6, { 0, 1, 2, 5, 9, 10 } },
  { 0, 8, 6, { 0, 1, 5, 9, 13, 14 } },
  { 0, 8, 6, { 1, 2, 4, 5, 6, 9 } },
  /* The order of the tiles of 128 and more. */
  { 6, 15, 6, { 0, 1, 2, 3, 4, 5 } },
  { 6, 15, 6, { 4, 5, 6, 7, 8, 9 } },
  { 6, 15, 6, { 0, 1, 2, 4, 5, 6 } },
  /* Every tile as it is. */
  { 0, 15, 4, { 0, 1, 2, 3 } },
  { 0, 15, 4, { 4, 5, 6, 7 } },
  { 0, 15, 4, { 0, 1, 4, 5 } },
  { 0, 15, 4, { 1, 2, 5, 6 } },
};

enum {
  TF_N_TUPLES = G_N_ELEMENTS (tf_tuples),
  TF_N_FEATURES = TF_N_TUPLES * TF_N_SYMMETRIES,
};

/* One number for each turning of the board. SSE2 and NEON work on all eight at once. */
typedef gint16 TfLanes __attribute__ ((vector_size (TF_N_SYMMETRIES * sizeof (gint16))));

/* The places of the weights that a board picks. */
typedef struct {
  guint32 places[TF_N_FEATURES];
} TfFeatures;

/* The number of ways to fill so many of the tuple's cells. */
static inline guint32
tf_tuple_count_fillings (const TfTuple *tuple, guint n_cells)
{
  guint32 count = 1;

  for (guint i = 0; i < n_cells; i++)
    count *= tuple->highest - tuple->lowest + 1;

  return count;
}

static inline gsize
tf_tuples_count_weights (void)
{
  gsize count = 0;

  for (guint i = 0; i < TF_N_TUPLES; i++)
    count += tf_tuple_count_fillings (&tf_tuples[i], tf_tuples[i].n_cells);

  return count;
}

static inline void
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

/* Reads half of the tuple's cells as the digits of a number; all of them would overflow a lane. */
static inline TfLanes
tf_lanes_read_half (const TfLanes rows[TF_PACKED_SIDE], const TfTuple *tuple, guint half)
{
  const gint16 top = (gint16) (tuple->highest - tuple->lowest);
  TfLanes number = { 0 };

#pragma GCC unroll 3
  for (guint i = 0; i < tuple->n_cells / 2U; i++) {
    const guint cell = tuple->cells[half * tuple->n_cells / 2 + i];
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
static inline void
tf_features_find (TfFeatures *features, TfPacked board)
{
  typedef guint16 Lanes __attribute__ ((vector_size (sizeof (TfLanes))));
  typedef guint32 WideLanes __attribute__ ((vector_size (2 * sizeof (TfLanes))));
  TfLanes rows[TF_PACKED_SIDE];
  guint32 table = 0;

  tf_lanes_turn (board, rows);

#pragma GCC unroll 16
  for (gsize i = 0; i < TF_N_TUPLES; i++) {
    const guint16 span = tf_tuple_count_fillings (&tf_tuples[i], tf_tuples[i].n_cells / 2);
    const TfLanes first = tf_lanes_read_half (rows, &tf_tuples[i], 0);
    const TfLanes second = tf_lanes_read_half (rows, &tf_tuples[i], 1);
    const WideLanes places = table + __builtin_convertvector((Lanes) first, WideLanes) * span
                             + __builtin_convertvector((Lanes) second, WideLanes);

    memcpy (&features->places[i * TF_N_SYMMETRIES], &places, sizeof places);
    table += (guint32) span * span;
  }
}

/* Risk is the chance of losing, discounted by the moves until then: 1 for a lost game, and near 0
 * for a safe one. This is the logistic curve, but for a power in place of expf(), whose last digit
 * differs between C libraries. */
static inline float
tf_risk_from_safety (float safety)
{
  float odds = 1 + CLAMP (safety, -32, 32) / 256;

#pragma GCC unroll 8
  for (guint i = 0; i < 8; i++)
    odds *= odds;

  return 1 / (1 + odds);
}
