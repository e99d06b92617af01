#pragma once

#include "tf-advisor.h"
#include "tf-library.h"

#include <gtk/gtk.h>

/* The game.* actions. Keys, gestures, buttons and menus all come through here, and nothing else
 * changes the game on the board. Where an action takes a game's id, 0 is the current game.
 *
 * Signals:
 *
 *   pushed (gboolean moved)  the player has pushed, perhaps in vain
 *   deleted (TfGameId)       a game has left the history
 *   restored (TfGameId)      a deleted game is back
 */
#define TF_TYPE_CONTROLLER (tf_controller_get_type ())
G_DECLARE_FINAL_TYPE (TfController, tf_controller, TF, CONTROLLER, GSimpleActionGroup)

/* Messages appear in the window that holds the widget. */
TfController *tf_controller_new (TfLibrary *library, GSettings *settings, GtkWidget *widget);

TfAdvisor *tf_controller_get_advisor (TfController *self);
TfGameId tf_controller_resolve_id (TfController *self, GVariant *id);

/* Takes the record. */
void tf_controller_start (TfController *self, TfRecord *record);
void tf_controller_open (TfController *self, GFile *file);
