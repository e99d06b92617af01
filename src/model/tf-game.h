#pragma once

#include "tf-change.h"
#include "tf-clock.h"

/* The game being played. It commits a whole change, and only then emits, in this order:
 *
 *   record-changed (const TfChange *)  for those who keep something that follows from the record
 *   notify                             for each property that now has another value
 *   board-changed (const TfChange *)   once for each move, undo, redo, jump or new game
 *   won                                once in a game, when a move first reaches the goal
 *   game-over                          when that change has left no move to make
 *
 * So by board-changed all else is up to date, and no handler depends on when it was connected.
 * info-changed follows a change to the record that leaves its turns and cursor as they are.
 *
 * Read-only properties: score, gain (the points of the move just made), moves, top-tile, can-undo,
 * can-redo, over and standing (a TfStanding).
 */
#define TF_TYPE_GAME (tf_game_get_type ())
G_DECLARE_FINAL_TYPE (TfGame, tf_game, TF, GAME, GObject)

#define TF_TYPE_STANDING (tf_standing_get_type ())
GType tf_standing_get_type (void);

/* Takes the record. Only a TfSession can put another in its place. */
TfGame *tf_game_new (TfRecord *record);

const TfRecord *tf_game_get_record (TfGame *self);
const TfPosition *tf_game_get_position (TfGame *self);

/* Any change ends its pause. While it is shown, the record takes its reading whenever it stops. */
TfClock *tf_game_get_clock (TfGame *self);

gboolean tf_game_allows (TfGame *self, TfHelp help);
gboolean tf_game_can_undo (TfGame *self);
gboolean tf_game_can_redo (TfGame *self);
gboolean tf_game_is_over (TfGame *self);
TfStanding tf_game_get_standing (TfGame *self);

/* Each returns whether anything changed. Pushing the move that was undone is a redo. */
gboolean tf_game_move (TfGame *self, TfDirection direction);
gboolean tf_game_undo (TfGame *self);
gboolean tf_game_redo (TfGame *self);

/* Makes a move whose new tiles are given, in place of any that were undone. It must be legal. */
void tf_game_append (TfGame *self, const TfTurn *turn);

/* Moves the cursor for a replay, so it is not counted as an undo. */
void tf_game_seek (TfGame *self, guint turn);

/* A hint that was asked for counts at once. One that came unasked counts only if the player then
 * moves from this position. */
void tf_game_note_hint (TfGame *self);
void tf_game_note_unasked_hint (TfGame *self);

void tf_game_set_starred (TfGame *self, gboolean starred);

/* The next move is the computer's. */
void tf_game_note_autoplay (TfGame *self);
