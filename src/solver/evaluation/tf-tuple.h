#pragma once

#include "tf-board.h"

/* A tuple is a few cells; what lies on them picks one weight from the tuple's table. */

#define TF_N_SYMMETRIES 8
#define TF_MAX_TUPLES 16
#define TF_MAX_FEATURES (TF_MAX_TUPLES * TF_N_SYMMETRIES)

/* Smaller tiles read as the lowest rank and larger ones as the highest. That keeps the tables
 * small, and what is learnt beside one large tile holds beside any other. */
typedef struct {
  TfRank lowest;
  TfRank highest;
  guint8 n_cells;
  guint8 cells[6];
} TfTuple;

/* The places of the weights that a board picks. */
typedef struct {
  guint32 places[TF_MAX_FEATURES];
} TfFeatures;
