#pragma once

#include "tf-deletions.h"
#include "tf-stored-game.h"

/* The games in memory, and how much of each the database has: the current game, and earlier ones
 * until they are stored. After that the latest stay as spare copies. One thread at a time. */
typedef struct TfQueuedGames TfQueuedGames;

/* A game to write, and how much of it the database is believed to have. */
typedef struct {
  TfStoredGame game;
  gint64 saved_revision;
  guint saved_turns;
  gboolean current;
  guint place;
} TfGameWrite;

TfQueuedGames *tf_queued_games_new (void);
void tf_queued_games_free (TfQueuedGames *self);

/* Makes a game the current one, and gives it an id if it is new. */
void tf_queued_games_begin (TfQueuedGames *self, const TfRecord *record,
                            const TfIdentity *identity);

/* Both follow the current game. A line of more than a few moves that the move cuts off becomes a
 * game of its own. */
void tf_queued_games_add_move (TfQueuedGames *self, const TfRecord *record);
void tf_queued_games_update (TfQueuedGames *self, const TfRecord *record);

/* Both give NULL if there is no such game. */
const TfStoredGame *tf_queued_games_get_current (const TfQueuedGames *self);
const TfStoredGame *tf_queued_games_find (const TfQueuedGames *self, TfGameId id);

/* For a change that is being made. */
gint64 tf_queued_games_next_stamp (TfQueuedGames *self);

/* No change is later. */
gint64 tf_queued_games_get_stamp (const TfQueuedGames *self);

/* Whether a game of the history has a change after that stamp which is not stored. */
gboolean tf_queued_games_has_unsaved (const TfQueuedGames *self, gint64 stamp,
                                      const TfDeletions *deletions);

/* Brings rows from the database up to date, and returns a TfSummary for each game. */
GArray *tf_queued_games_merge (const TfQueuedGames *self, const GArray *rows);

/* Each returns an array of TfGameWrite, which owns its games. */
GArray *tf_queued_games_copy (const TfQueuedGames *self);
GArray *tf_queued_games_copy_spares (const TfQueuedGames *self);

/* A transaction takes the games as they are now; and later, that of so many games has committed. */
void tf_queued_games_note_sent (TfQueuedGames *self);
void tf_queued_games_note_saved (TfQueuedGames *self, guint count);

/* Makes a game that is being written a new one, under another id. */
void tf_queued_games_fork (TfQueuedGames *self, TfGameWrite *write);
