#pragma once

#include "tf-library.h"

/* Gives the session the last game played, or else a new one. A long game loads while the board is
 * blank, and if that or any load in its place comes to nothing, a game is dealt. */
void tf_launch_resume (TfLibrary *library, TfSession *session);

/* Resumes a game that a recovery has brought back, unless the player has begun another. */
void tf_launch_resume_recovered (TfLibrary *library, TfSession *session, TfGameId id);
