#pragma once

#include "tf-game.h"

/* Plays a game's recorded turns like a film, by moving the cursor of a game of its own.
 * Its properties are game, playing, rate and recorded-pace. */
#define TF_TYPE_REPLAY (tf_replay_get_type ())
G_DECLARE_FINAL_TYPE (TfReplay, tf_replay, TF, REPLAY, GObject)

/* Takes the record, and stands at its start. */
TfReplay *tf_replay_new (TfRecord *record);

TfGame *tf_replay_get_game (TfReplay *self);

gboolean tf_replay_is_playing (TfReplay *self);

/* Playing from the end starts over. */
void tf_replay_set_playing (TfReplay *self, gboolean playing);

/* Each move then takes as long as it did in play, but at most TF_LONGEST_PAUSE_MS. */
gboolean tf_replay_get_recorded_pace (TfReplay *self);
void tf_replay_set_recorded_pace (TfReplay *self, gboolean recorded_pace);

/* In moves a second, which are kept from 1 to 1,024. Setting it ends the recorded pace. */
guint tf_replay_get_rate (TfReplay *self);
void tf_replay_set_rate (TfReplay *self, guint rate);

/* Stops, and goes to this turn or the nearest one that there is. */
void tf_replay_go_to (TfReplay *self, gint64 turn);
