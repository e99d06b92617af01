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

TfPackedGame tf_packed_game_new (TfGameId id);
void tf_packed_game_clear (TfPackedGame *self);

/* Counts the first turns that the two have in common. Returns -1 if they begin differently. */
gint64 tf_packed_game_count_shared (const TfPackedGame *self, const TfRecord *record);

/* Replays every turn through the rules. Returns NULL unless they lead to what the summary says, or
 * if the loading is cancelled. */
TfRecord *tf_packed_game_replay (const TfPackedGame *self, TfLoading *loading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfStoredGame, tf_stored_game_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfPackedGame, tf_packed_game_clear)
