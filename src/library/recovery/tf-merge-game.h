#pragma once

#include "tf-game-table.h"

/* A game from another library. */
typedef struct {
  TfStoredGame game;
  /* If not, its turns could not be read, and it begins at its last position. */
  gboolean whole;
  gboolean deleted;
} TfIncoming;

typedef enum {
  /* We had all of it. */
  TF_MERGED_KNOWN,
  TF_MERGED_ADDED,
  /* It has taken the place of our state of the game. */
  TF_MERGED_UPDATED,
  /* Our state stands, and its line of play is kept beside that. */
  TF_MERGED_AS_LINE,
} TfMerged;

/* Checks a game's turns. The record is NULL if its row is bad, or the checking is cancelled. */
TfIncoming tf_incoming_check (const TfPackedGame *packed, GCancellable *cancellable);
void tf_incoming_clear (TfIncoming *self);

/* Stores a game so that doing it again changes nothing, and no line of play of either library is
 * lost. It says whether ours is marked as deleted, which it stays. */
gboolean tf_merge_game (sqlite3 *db, const TfIncoming *incoming, TfMerged *merged,
                        gboolean *deleted, GError **error);
