#pragma once

#include "tf-record.h"

#include <glib-object.h>

typedef enum {
  /* Another record has taken the place of the last. */
  TF_CHANGE_LOAD,
  TF_CHANGE_MOVE,
  TF_CHANGE_UNDO,
  TF_CHANGE_REDO,
  /* The cursor has gone further than one turn. */
  TF_CHANGE_JUMP,
} TfChangeKind;

/* For a move, undo or redo, the rest describes the turn as it is played forwards. */
typedef struct {
  TfChangeKind kind;
  TfPosition before;
  TfTurn turn;
  TfSlide slide;
} TfChange;

#define TF_TYPE_CHANGE (tf_change_get_type ())
GType tf_change_get_type (void);

/* Lists the tiles that the turn made by merging, and counts them. */
guint tf_change_list_merges (const TfChange *change, TfTile merges[TF_MAX_CELLS]);

/* The game being played. It commits a whole change, and only then emits:
 *
 *   board-changed (const TfChange *)  once for each move, undo, redo, jump or new game
 *   won                               once in a game, when a move first reaches the goal
 *   game-over                         when that change has left no move to make
 *
 * notes-changed follows tf_game_note_hint() and tf_game_note_autoplay().
 */
#define TF_TYPE_GAME (tf_game_get_type ())
G_DECLARE_FINAL_TYPE (TfGame, tf_game, TF, GAME, GObject)

/* Both take the record. */
TfGame *tf_game_new (TfRecord *record);
void tf_game_load (TfGame *self, TfRecord *record);

const TfRecord *tf_game_get_record (TfGame *self);
const TfPosition *tf_game_get_position (TfGame *self);
gboolean tf_game_can_undo (TfGame *self);
gboolean tf_game_can_redo (TfGame *self);

/* Each returns whether anything changed. */
gboolean tf_game_move (TfGame *self, TfDirection direction);
gboolean tf_game_undo (TfGame *self);
gboolean tf_game_redo (TfGame *self);

/* Moves the cursor for a replay, so it is not counted as an undo. */
void tf_game_seek (TfGame *self, guint turn);

void tf_game_note_hint (TfGame *self);
void tf_game_note_autoplay (TfGame *self);
