#pragma once

#include "tf-packed.h"

/* A simulated player who knows the lessons and nothing else. The board must have a move. */
TfDirection tf_pupil_choose (TfPacked board);
