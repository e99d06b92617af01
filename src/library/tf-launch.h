#pragma once

#include "tf-session.h"
#include "tf-small-tables.h"
#include "tf-store.h"

/* Puts the last game back on the board. Each load keeps the store's owner alive. */
typedef struct {
  GObject *owner;
  TfStore *store;
  TfSession *session;
} TfLaunch;

/* Reads the state, and gives the session the last game played, or else a new one. A long game loads
 * behind a preview of its board, and if that or any load in its place comes to nothing, a game is
 * dealt. */
void tf_launch_resume (const TfLaunch *self, TfLibraryState *state);

/* Resumes a game that a recovery has brought back, unless the player has begun another. */
void tf_launch_resume_recovered (const TfLaunch *self, TfGameId id);
