#pragma once

#include "tf-arena.h"

/* A simulated player who knows the lessons and nothing else. The board must have a move. */
TfDirection tf_pupil_choose (const TfArena *arena, TfPacked board);
