#pragma once

#include "tf-board.h"

/* Stored games hold these numbers. */
typedef enum {
  TF_LEFT,
  TF_UP,
  TF_RIGHT,
  TF_DOWN,
} TfDirection;

#define TF_N_DIRECTIONS 4

/* A row or column as a push sees it: cell 0 is at the wall that the tiles go to. */
typedef struct {
  int wall;
  int step;
  guint length;
} TfLine;

typedef struct {
  gboolean moved;
  guint64 merged_sum;
  /* Where the tile of each cell went. Unset for cells that were empty. */
  guint8 destinations[TF_MAX_CELLS];
} TfSlide;

/* The letters are L, U, R and D, read in either case. */
char tf_direction_letter (TfDirection direction);
gboolean tf_direction_from_letter (char letter, TfDirection *direction);

guint tf_line_count (TfSize size, TfDirection direction);
TfLine tf_line_get (TfSize size, TfDirection direction, guint index);

static inline guint
tf_line_cell (TfLine line, guint place)
{
  return (guint) (line.wall + line.step * (int) place);
}

/* The one rule of sliding. Collapses the line towards tiles[0], notes the place where each tile
 * went, and returns the sum of the tiles that merging made. */
guint64 tf_slide_line (TfRank *tiles, guint length, guint8 *destinations);

void tf_slide_board (TfBoard *board, TfDirection direction, TfSlide *slide);
