#pragma once

#include "tf-slide.h"

/* What a player sees in a board of any size: corners, the home row, the chain, trapped tiles. */

#define TF_NO_CELL G_MAXUINT8

/* The tiles along one wall. */
typedef struct {
  /* The push towards that wall. */
  TfDirection wall;
  /* 0 if there is no home row. */
  guint length;
  guint8 cells[TF_MAX_SIDE];
} TfHomeRow;

gboolean tf_layout_are_neighbours (TfSize size, guint a, guint b);
guint tf_layout_count_free (const TfBoard *board);

/* Returns a corner that holds a tile of at least that rank, or TF_NO_CELL. */
guint tf_layout_find_corner (const TfBoard *board, TfRank rank);

/* Whether the push takes the largest tile from the corner that it is in. */
gboolean tf_layout_uproots (const TfBoard *board, TfDirection direction);

/* Of the walls that the largest tile lies on, the one whose tiles add up to most. */
TfHomeRow tf_layout_find_home_row (const TfBoard *board);

/* Lists the cells from the largest tile on, each time to the largest neighbour that is no larger,
 * down to the given rank. Returns their count. */
guint tf_layout_follow_chain (const TfBoard *board, TfRank lowest, guint8 cells[TF_MAX_CELLS]);

/* Whether the cell has a tile, and all its neighbours have tiles at least four times as large. */
gboolean tf_layout_is_trapped (const TfBoard *board, guint cell);

/* By how many ranks the tile on this cell is below the tiles on both sides of it, in its row or its
 * column; 0 if it is not. */
guint tf_layout_measure_wedge (const TfBoard *board, guint cell);

/* The fewest steps between two tiles of these ranks; 0 if there are not two. */
guint tf_layout_measure_gap (const TfBoard *board, TfRank one, TfRank other);

/* Finds a tile of that rank, and next to it one of twice the size. */
gboolean tf_layout_find_link (const TfBoard *board, TfRank rank, guint8 cells[2]);

/* Finds two tiles of that rank that a push would merge. */
gboolean tf_layout_find_pair (const TfBoard *board, TfRank rank, guint8 cells[2]);
