#pragma once

#include "tf-record.h"

/* The move that made a new top tile, numbered from 1, and its time since the first move. */
typedef struct {
  TfRank tile;
  guint turn;
  guint64 ms;
} TfSplit;

/* The earliest first. */
typedef struct {
  guint count;
  TfSplit list[TF_MAX_RANK];
} TfSplits;

/* Of the game's first so many turns. It replays only a few of them. */
TfSplits tf_splits_find (const TfRecord *record, guint turns);

/* Whether the splits measure a whole game of the player's, and so compare with those of others. */
gboolean tf_splits_are_comparable (const TfRecord *record);

/* Whether any move up to the cursor has a time. Some sources give none. */
gboolean tf_splits_are_timed (const TfRecord *record);
