#pragma once

#include "tf-summary.h"

/* The direction, two tiles, and the gap as four bytes, lowest first. */
#define TF_PACKED_TURN_SIZE 7

/* A game in the form that the database holds. */
typedef struct {
  TfSummary summary;
  TfBoard first_board;
  guint64 first_score;
  /* The highest score that a move has reached since the game was loaded, if it may be a record. */
  guint64 record_score;
  /* Differs after each change, which shows when another process has stored the same game. */
  gint64 revision;
  GByteArray *turns;
} TfStoredGame;

TfStoredGame *tf_stored_game_new_empty (void);
TfStoredGame *tf_stored_game_new (const TfRecord *record);

/* The copy leaves out the turns before the given one. */
TfStoredGame *tf_stored_game_copy_from (const TfStoredGame *self, guint first_turn);
void tf_stored_game_free (TfStoredGame *self);

/* Takes up the record's cursor and notes. */
void tf_stored_game_update (TfStoredGame *self, const TfRecord *record);

/* Takes up the record's last turn too, in place of any that were undone. */
void tf_stored_game_add_move (TfStoredGame *self, const TfRecord *record);

/* Replays every turn through the rules. Returns NULL unless they lead to what the summary says. */
TfRecord *tf_stored_game_to_record (const TfStoredGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfStoredGame, tf_stored_game_free)
