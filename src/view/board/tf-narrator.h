#pragma once

#include "tf-board-view.h"

/* Tells a screen reader what happens in a game. It gives the page the actions narrator.read-row,
 * narrator.read-board and narrator.read-score, and narrator.add (text) for its other widgets. */
#define TF_TYPE_NARRATOR (tf_narrator_get_type ())
G_DECLARE_FINAL_TYPE (TfNarrator, tf_narrator, TF, NARRATOR, GObject)

/* The page owns the narrator, which speaks while the board is on show. Each thing is said once. */
TfNarrator *tf_narrator_attach (GtkWidget *page, TfBoardView *board);

/* From now on, says what merged, where the new tiles are, and any win or end. */
void tf_narrator_tell_moves (TfNarrator *self, TfGame *game);

/* Keeps quiet about moves, for when they come too fast to hear. */
void tf_narrator_set_hushed (TfNarrator *self, gboolean hushed);

/* Starts a new speech, and gives the board the focus. */
void tf_narrator_begin (TfNarrator *self);

/* Says this in place of anything that still waits to be said. */
void tf_narrator_say (TfNarrator *self, const char *text);

/* Says this as a sentence, after anything that still waits. */
void tf_narrator_add (TfNarrator *self, const char *text);
void tf_narrator_add_board (TfNarrator *self);
void tf_narrator_add_cell (TfNarrator *self, guint cell);
void tf_narrator_add_merges (TfNarrator *self, const TfChange *change);
