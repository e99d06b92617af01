#pragma once

#include "tf-history.h"

#include <adwaita.h>

/* The scrolling list of the history. Activating a game resumes it or, if it is over, reviews it. */
#define TF_TYPE_GAME_LIST (tf_game_list_get_type ())
G_DECLARE_FINAL_TYPE (TfGameList, tf_game_list, TF, GAME_LIST, AdwBin)

/* The next games to be shown begin at the top. Otherwise the player keeps their place. */
void tf_game_list_start_again (TfGameList *self);

/* Returns how many games there are to show. */
guint tf_game_list_show (TfGameList *self, TfCatalogue *catalogue, const TfGameFilter *filter,
                         TfOrder order);

/* Of the game that has the focus, if any. */
void tf_game_list_toggle_star (TfGameList *self);
