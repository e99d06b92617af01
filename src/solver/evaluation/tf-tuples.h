#pragma once

#include "tf-packed.h"
#include "tf-tuple.h"

/* Reads tuples off a packed board, on all its turnings at once. */

/* One number for each turning of the board. SSE2 and NEON work on all eight at once. */
typedef gint16 TfLanes __attribute__ ((vector_size (TF_N_TURNINGS * sizeof (gint16))));

/* The number of ways to fill so many of the tuple's cells. */
G_ALWAYS_INLINE static inline guint32
tf_tuple_count_fillings (const TfTuple *tuple, guint n_cells)
{
  guint32 count = 1;

  for (guint i = 0; i < n_cells; i++)
    count *= tuple->highest - tuple->lowest + 1;

  return count;
}

/* The four rows at the bottom of a board that is so high, as far as its fourth column. */
G_ALWAYS_INLINE static inline TfSquare
tf_packed_last_rows (TfPacked board, guint height)
{
  return height > TF_SQUARE_SIDE ? board.core >> 16 | (board.rim >> 16) << 48
                                 : board.core << 16 * (TF_SQUARE_SIDE - height);
}

/* Gives the core of each turning, a row at a time. */
G_ALWAYS_INLINE static inline void
tf_lanes_turn (TfPacked board, TfSize size, TfLanes rows[TF_SQUARE_SIDE])
{
  typedef TfSquare Squares __attribute__ ((vector_size (sizeof (TfLanes))));
  const TfPacked transposed = tf_packed_transpose (board);
  const TfPacked mirrored = tf_packed_mirror (board, size.columns);
  const TfPacked both = tf_packed_mirror (transposed, size.rows);
  const TfLanes tops = (TfLanes) (Squares){ board.core, transposed.core };
  const TfLanes mirrored_tops = (TfLanes) (Squares){ mirrored.core, both.core };
  const TfLanes ends = (TfLanes) (Squares){ tf_packed_last_rows (board, size.rows),
                                            tf_packed_last_rows (transposed, size.columns) };
  const TfLanes mirrored_ends = (TfLanes) (Squares){ tf_packed_last_rows (mirrored, size.rows),
                                                     tf_packed_last_rows (both, size.columns) };
  const TfLanes down[] = {
    __builtin_shufflevector (tops, mirrored_tops, 0, 8, 1, 9, 2, 10, 3, 11),
    __builtin_shufflevector (tops, mirrored_tops, 4, 12, 5, 13, 6, 14, 7, 15),
  };
  const TfLanes up[] = {
    __builtin_shufflevector (ends, mirrored_ends, 0, 8, 1, 9, 2, 10, 3, 11),
    __builtin_shufflevector (ends, mirrored_ends, 4, 12, 5, 13, 6, 14, 7, 15),
  };

#pragma GCC unroll 4
  for (guint row = 0; row < TF_SQUARE_SIDE; row++) {
    typedef guint32 Pairs __attribute__ ((vector_size (sizeof (TfLanes))));

    rows[row] = (TfLanes) (Pairs){ ((Pairs) down[0])[row], ((Pairs) up[0])[3 - row],
                                   ((Pairs) down[1])[row], ((Pairs) up[1])[3 - row] };
  }
}

/* A fifth column is the first of the mirror image. */
G_ALWAYS_INLINE static inline TfLanes
tf_lanes_ranks (const TfLanes rows[TF_SQUARE_SIDE], guint row, guint column)
{
  if (column == TF_SQUARE_SIDE)
    return __builtin_shufflevector (rows[row], rows[row], 1, 0, 3, 2, 5, 4, 7, 6) & 0xf;

  return (rows[row] >> 4 * column) & 0xf;
}

/* Reads up to three of the tuple's cells as the digits of a number; all of them would overflow a
 * lane. */
G_ALWAYS_INLINE static inline TfLanes
tf_lanes_read (const TfLanes rows[TF_SQUARE_SIDE], guint width, const TfTuple *tuple, guint first,
               guint count)
{
  const gint16 top = (gint16) (tuple->highest - tuple->lowest);
  TfLanes number = { 0 };

#pragma GCC unroll 3
  for (guint i = 0; i < count; i++) {
    const guint cell = tuple->cells[first + i];
    const TfLanes ranks = tf_lanes_ranks (rows, cell / width, cell % width);
    TfLanes digits = ranks - tuple->lowest;

    if (tuple->lowest > 0)
      digits &= digits > 0;
    if (tuple->highest < TF_SQUARE_MAX_RANK)
      digits -= (digits - top) & (digits > top);

    number = number * (gint16) (top + 1) + digits;
  }

  return number;
}

G_ALWAYS_INLINE static inline TfSquare
tf_lanes_get_square (const TfLanes rows[TF_SQUARE_SIDE], guint turning)
{
  TfSquare square = 0;

  for (guint row = 0; row < TF_SQUARE_SIDE; row++)
    square |= (TfSquare) (guint16) rows[row][turning] << 16 * row;

  return square;
}

/* Tiles pull from 64 on, and alike from 1024 on. Ties go by the tiles themselves, so that all
 * turnings of a board have the same home. */
G_ALWAYS_INLINE static inline guint
tf_lanes_find_home (const TfLanes rows[TF_SQUARE_SIDE])
{
  static const gint16 pulls[] = { 12, 11, 10, 7, 7, 6, 5, 2, 1 };
  TfLanes scores = { 0 };
  int best = 0;
  guint candidates = 0;
  guint home = 0;

#pragma GCC unroll 9
  for (guint cell = 0; cell < G_N_ELEMENTS (pulls); cell++)
    scores += pulls[cell]
              * tf_lanes_read (rows, TF_SQUARE_SIDE, &(const TfTuple){ 5, 10, 1, { cell } }, 0, 1);

#pragma GCC unroll 8
  for (guint turning = 0; turning < TF_N_TURNINGS; turning++)
    best = MAX (best, scores[turning]);

#pragma GCC unroll 8
  for (guint turning = 0; turning < TF_N_TURNINGS; turning++)
    candidates |= (guint) (scores[turning] == best) << turning;

  for (home = __builtin_ctz (candidates); (candidates &= candidates - 1) != 0;)
    if (tf_lanes_get_square (rows, __builtin_ctz (candidates)) > tf_lanes_get_square (rows, home))
      home = __builtin_ctz (candidates);

  return home;
}

static inline guint
tf_packed_find_goal_stage (TfPacked board)
{
  const guint32 sum = tf_square_sum (board.core) + (board.rim != 0 ? tf_square_sum (board.rim) : 0);
  const TfRank highest = tf_packed_highest (board);

  return highest * TF_STAGES_PER_RANK + MIN (8 * sum >> highest, TF_STAGES_PER_RANK - 1);
}

static inline guint
tf_square_find_sum_stage (TfSquare square)
{
  const guint stage = tf_square_sum (tf_square_halve_greatest (square)) / TF_SUM_PER_STAGE;

  return MIN (stage, tf_staging_count_stages (TF_STAGING_BY_SUM) - 1);
}

/* The loops are unrolled so that the table of tuples turns into constants. */
G_ALWAYS_INLINE static inline void
tf_tuples_read (const TfTupleSet *set, TfPacked board, TfFeatures *features)
{
  typedef guint16 Lanes __attribute__ ((vector_size (sizeof (TfLanes))));
  typedef guint32 WideLanes __attribute__ ((vector_size (2 * sizeof (TfLanes))));
  const TfTuple *tuples = set->tuples;
  guint32 *next = features->places;
  TfLanes rows[TF_SQUARE_SIDE];
  guint32 table = 0;
  guint home = 0;

  tf_lanes_turn (board, set->size, rows);
  if (set->special == TF_READING_HOME)
    home = tf_lanes_find_home (rows);

#pragma GCC unroll 32
  for (guint i = 0; i < set->count; i++) {
    const TfReading reading = tf_tuple_set_get_reading (set, i);
    const guint n_turnings = tf_reading_count_turnings (reading, set->size);
    const guint half = tuples[i].n_cells / 2;
    const guint rest = tuples[i].n_cells - half;
    const guint16 span = tf_tuple_count_fillings (&tuples[i], rest);
    const TfLanes first = tf_lanes_read (rows, set->size.columns, &tuples[i], 0, half);
    const TfLanes second = tf_lanes_read (rows, set->size.columns, &tuples[i], half, rest);
    const WideLanes places = table + __builtin_convertvector((Lanes) first, WideLanes) * span
                             + __builtin_convertvector((Lanes) second, WideLanes);

    if (reading == TF_READING_HOME)
      *next = places[home];
    else
      memcpy (next, &places, n_turnings * sizeof *next);

    next += n_turnings;
    table += tf_tuple_count_fillings (&tuples[i], half) * span;
  }

  if (set->staging == TF_STAGING_BY_GOAL)
    *next = table + tf_packed_find_goal_stage (board);
  else if (set->staging == TF_STAGING_BY_SUM)
    *next = table + tf_square_find_sum_stage (board.core);
}

G_ALWAYS_INLINE static inline int
tf_tuples_sum (const TfTupleSet *set, TfPacked board, const gint16 *weights)
{
  const guint n_features = tf_tuple_set_count_features (set);
  TfFeatures features;
  int sum = 0;

  tf_tuples_read (set, board, &features);

#pragma GCC unroll 8
  for (guint i = 0; i < n_features; i++)
    sum += GINT16_FROM_LE (weights[features.places[i]]);

  return sum;
}
