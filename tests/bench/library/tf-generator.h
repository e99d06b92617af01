#pragma once

#include "tf-library.h"

/* Starts Classic games of random play, each of so many moves unless it is lost sooner. The last is
 * left as the current game. */
void tf_generator_fill (TfSession *session, guint games, guint moves, TfSize size);

/* Stores the games of someone who has played about ten a day until now: mostly Classic 4x4, of
 * every kind, finished and reviewed. */
void tf_generator_fill_years (TfLibrary *library, TfSession *session, guint games);
