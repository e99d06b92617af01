#pragma once

#include "tf-assist-bar.h"
#include "tf-library.h"

/* Has the bar tell a newcomer how to move, and then what for. After a few moves it goes for good,
 * and someone who already has games never sees it. */
void tf_first_cue_attach (TfAssistBar *bar, TfGame *game, TfLibrary *library, GSettings *settings);
