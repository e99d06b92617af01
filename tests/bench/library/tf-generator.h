#pragma once

#include "tf-library.h"

/* Starts Classic games of random play, each of so many moves unless it is lost sooner. The last is
 * left as the current game. */
void tf_generator_fill (TfSession *session, guint games, guint moves, TfSize size);
