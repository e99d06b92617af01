#pragma once

#include <adwaita.h>

/* The best scores brought over from GNOME 2048, for each size. It hides while there are none. */
#define TF_TYPE_GNOME_SCORE_LIST (tf_gnome_score_list_get_type ())
G_DECLARE_FINAL_TYPE (TfGnomeScoreList, tf_gnome_score_list, TF, GNOME_SCORE_LIST,
                      AdwPreferencesGroup)

/* Fills the list, once, from an array of TfGnomeScore that is by size and then best first. */
void tf_gnome_score_list_show (TfGnomeScoreList *self, const GArray *scores);
