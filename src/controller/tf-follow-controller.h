#pragma once

#include "tf-controller.h"
#include "tf-follower.h"

/* The follow.* actions, on the current game: move (a letter), which pushes or, while a tile is due,
 * moves the cursor; choose (a cell), place (a tile's number), finish, undo, redo and hint. It emits
 * refused (const char *why) for what the rules do not allow. */
#define TF_TYPE_FOLLOW_CONTROLLER (tf_follow_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfFollowController, tf_follow_controller, TF, FOLLOW_CONTROLLER, TfController)

TfFollowController *tf_follow_controller_new (TfSession *session);

TfFollower *tf_follow_controller_get_follower (TfFollowController *self);

/* It always hints, whatever the session's own advisor does. */
TfAdvisor *tf_follow_controller_get_advisor (TfFollowController *self);
