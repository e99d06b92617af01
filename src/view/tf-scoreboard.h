#pragma once

#include "tf-library.h"

#include <adwaita.h>

/* The score with the points just gained, the best score, the highest tile and the move count. */
#define TF_TYPE_SCOREBOARD (tf_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (TfScoreboard, tf_scoreboard, TF, SCOREBOARD, AdwBin)

void tf_scoreboard_follow (TfScoreboard *self, TfLibrary *library);
