#pragma once

#include "tf-library.h"

#include <gtk/gtk.h>

/* Every way of putting another game on the board. Each brings the board into view and offers to go
 * back to the game that was there. */
#define TF_TYPE_SWITCHER (tf_switcher_get_type ())
G_DECLARE_FINAL_TYPE (TfSwitcher, tf_switcher, TF, SWITCHER, GObject)

/* Messages appear in the window that holds the widget. */
TfSwitcher *tf_switcher_new (TfLibrary *library, GtkWidget *widget);

/* Takes the record. */
void tf_switcher_start (TfSwitcher *self, TfRecord *record);

void tf_switcher_resume (TfSwitcher *self, TfGameId id);
void tf_switcher_branch (TfSwitcher *self, TfGameId id, guint turn);
void tf_switcher_play_daily (TfSwitcher *self);
void tf_switcher_import_gnome (TfSwitcher *self);
