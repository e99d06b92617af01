#pragma once

#include "tf-controller.h"

/* The game.* actions, which play the current game: move (a letter), undo, redo, new, retry, hint,
 * faster, slower, and the switches always-hint, autoplay, show-clock and pause. A push in a pause
 * only ends that. After any other, even one in vain, it emits pushed (gboolean moved). One in a
 * followed game is not made, but handed on as tiles-wanted (GVariant *letter). */
#define TF_TYPE_GAME_CONTROLLER (tf_game_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfGameController, tf_game_controller, TF, GAME_CONTROLLER, TfController)

/* The settings hold the next game's rules, size and strictness, and the lasting switches. */
TfGameController *tf_game_controller_new (TfSession *session, GSettings *settings);
