#pragma once

#include "tf-rules.h"

#define TF_SMALL_CELLS 9

/* A 2 or a 4 on one or two of the four cells of an edge. */
#define TF_MAX_FORKS 32

#define TF_CELL_BITS 4
#define TF_CELL_MASK 15

/* What a push does to one line, which it leaves with the wall in its lowest bits. */
typedef struct {
  guint32 points;
  guint16 cells;
  /* A bit for each rank in it, but the lowest tells whether the push is a move. */
  guint16 ranks;
} TfSlidLine;

#define TF_IS_MOVE 1

/* One way for the new tiles to fall, as the lines run and across them. */
typedef struct {
  double chance;
  guint64 along;
  guint64 across;
  guint64 layers;
} TfFall;

/* The board as a push sees it: by its rows, or by its columns. */
typedef struct {
  guint n_lines;
  guint length;
  /* Set above the cells of a packed board, where the two aspects differ. */
  guint64 flag;
  /* By a line's cells: a push to its first cell, and one to its last. */
  TfSlidLine (*slides)[2];
  /* Of TfFall. Those for each set of taken cells start at its place in first_falls. */
  GArray *falls;
  guint first_falls[(1 << TF_SMALL_CELLS) + 1];
} TfAspect;

/* Fills in the tables by asking the game's own rules. */
void tf_aspect_init (TfAspect *aspect, const TfRules *rules, guint n_lines, guint length);
void tf_aspect_clear (TfAspect *aspect);
guint64 tf_aspect_add_to_checksum (const TfAspect *aspect, guint64 checksum);

/* One line of a board, and all of them from the first up, as a push in that direction sees them. */
guint64 tf_aspect_pack_line (const TfBoard *board, TfDirection direction, guint index);
guint64 tf_aspect_pack (const TfBoard *board, TfDirection direction);

/* What a slide adds to the score, leaving aside any score for the highest tile. */
guint tf_aspect_count_points (const TfRules *rules, const TfSlide *slide);
