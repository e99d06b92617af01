#pragma once

#include "tf-game.h"

/* For TfSession alone. Takes the record. */
void tf_game_replace (TfGame *self, TfRecord *record);
