#pragma once

#include "tf-board.h"

/* What can be wrong with a move, in a player's terms. The numbers may change; the ids do not. */
typedef enum {
  TF_FAULT_NONE,
  /* The new tile may end the game. Has odds. */
  TF_FAULT_RISKS_LOSS,
  /* Pushes large tiles away from the wall that holds the most. */
  TF_FAULT_LIFTS_HOME_ROW,
  TF_FAULT_LEAVES_CORNER,
  /* Leaves the largest tile out of the corners, when it could have gone into one. */
  TF_FAULT_MISSES_CORNER,
  /* After the new tile, every move may pull the largest tile out of its corner. Has odds. */
  TF_FAULT_RISKS_CORNER,
  /* After the new tile, there may be only one move. Has odds. */
  TF_FAULT_FORCES_MOVE,
  /* Parts two neighbours in the run of ever smaller tiles from the largest. */
  TF_FAULT_BREAKS_CHAIN,
  /* Walls a small tile in with tiles at least four times as large. */
  TF_FAULT_TRAPS_TILE,
  /* Leaves a tile with larger ones on both sides, in its row or its column. */
  TF_FAULT_WEDGES_TILE,
  TF_FAULT_MISSES_MERGE,
  /* Leaves two equal tiles out of line, when they could have been made ready to merge. */
  TF_FAULT_MISSES_PAIR,
  /* Leaves no way to merge two equal tiles within three or four more pushes, new tiles aside. */
  TF_FAULT_MISSES_PLAN,
  /* Leaves two equal tiles further apart. */
  TF_FAULT_PARTS_PAIR,
  /* Leaves no tile next to one of twice its size, for it to grow and merge with. */
  TF_FAULT_MISSES_LINK,
  /* Leaves a large tile further from the largest. */
  TF_FAULT_STRAYS_TILE,
  /* Leaves a free cell in the home row. */
  TF_FAULT_OPENS_HOME_ROW,
  /* Leaves fewer cells free, on a board that has few. */
  TF_FAULT_CROWDS_BOARD,
} TfFault;

#define TF_N_FAULTS 18

/* Something that is true of one move and not of a better one. */
typedef struct {
  TfFault fault;
  /* The tile that the sentence names, if it names one. */
  TfRank rank;
  /* From 0 to 1, for the faults that have odds. */
  float odds;
  /* The tiles that it is about, by their cells before the move. */
  guint8 n_cells;
  guint8 cells[TF_MAX_SIDE];
} TfReason;

/* A short name for programs to read and store, such as "leaves-corner". That of none is "-". */
const char *tf_fault_id (TfFault fault);

/* An unknown id reads as no fault. */
TfFault tf_fault_from_id (const char *id);
