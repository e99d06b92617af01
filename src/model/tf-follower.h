#pragma once

#include "tf-game.h"

typedef enum {
  TF_FOLLOW_PUSHED,
  TF_FOLLOW_CURSOR_MOVED,
  /* A tile is at the cursor. That may have ended the turn. */
  TF_FOLLOW_PLACED,
  /* The turn has ended with fewer tiles than it might have had. */
  TF_FOLLOW_FINISHED,
  TF_FOLLOW_UNDONE,
  /* Something else has changed the game. */
  TF_FOLLOW_JUMPED,
} TfFollowStep;

/* Copies a game that is played elsewhere into a followed game: first a push, and then each new
 * tile, where the player says. The game gets only whole turns. It emits stepped (TfFollowStep). */
#define TF_TYPE_FOLLOWER (tf_follower_get_type ())
G_DECLARE_FINAL_TYPE (TfFollower, tf_follower, TF, FOLLOWER, GObject)

TfFollower *tf_follower_new (TfGame *game);

TfGame *tf_follower_get_game (TfFollower *self);

/* The turn that waits for tiles, with those that it has; or NULL while a push is due. */
const TfChange *tf_follower_get_turn (TfFollower *self);

/* The game's board, with as much of that turn as is known. */
TfBoard tf_follower_get_board (TfFollower *self);

/* After a push it is on the first cell where a tile may arrive. */
guint tf_follower_get_cursor (TfFollower *self);
void tf_follower_choose (TfFollower *self, guint cell);

/* A refusal changes nothing, and its error tells the player why. A turn ends by itself once the
 * rules allow no more tiles. */
gboolean tf_follower_push (TfFollower *self, TfDirection direction, GError **error);
gboolean tf_follower_place (TfFollower *self, guint value, GError **error);

/* Ends a turn that has a tile, and might have had another. */
gboolean tf_follower_can_finish (TfFollower *self);
void tf_follower_finish (TfFollower *self);

/* Takes back one tile or, where the turn has none, its push. */
gboolean tf_follower_can_undo (TfFollower *self);
void tf_follower_undo (TfFollower *self);
