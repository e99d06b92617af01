#pragma once

#include "tf-library.h"

#include <adwaita.h>

/* Names the current game, with its goal or the streak, and says whether it still counts. Its
 * properties are the game and the library. */
#define TF_TYPE_GAME_CAPTION (tf_game_caption_get_type ())
G_DECLARE_FINAL_TYPE (TfGameCaption, tf_game_caption, TF, GAME_CAPTION, AdwBin)
