#pragma once

#include "tf-summary.h"

/* A game, with what the library knows beside its record. */
typedef struct {
  /* The revision differs after each change, which shows when another process has stored the same
   * game. */
  TfIdentity identity;
  TfRecord *record;
} TfStoredGame;

/* The copy shares the turns, so it costs little. */
TfStoredGame tf_stored_game_copy (const TfStoredGame *self);
void tf_stored_game_clear (TfStoredGame *self);

TfSummary tf_stored_game_summarise (const TfStoredGame *self);

/* A game as it is read from the database, before its turns are checked. */
typedef struct {
  TfSummary summary;
  gint64 revision;
  TfBoard first_board;
  guint64 first_score;
  GByteArray *turns;
} TfPackedGame;

/* Replays every turn through the rules. Returns NULL unless they lead to what the summary says, or
 * if the loading is cancelled. */
TfRecord *tf_packed_game_replay (const TfPackedGame *self, TfLoading *loading);
