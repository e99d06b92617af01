#pragma once

#include "tf-library.h"
#include "tf-store.h"

/* A game to make current, an error to report, both or neither. */
typedef struct {
  TfRecord *record;
  /* NULL for a game that is new to the library. */
  TfStoredGame *stored;
  GError *error;
} TfChoice;

TfStore *tf_library_get_store (TfLibrary *self);

/* Finding a game takes time. The end takes the choice's game and makes it current, or returns FALSE
 * if another has been loaded or asked for since the beginning that gave the number. */
guint tf_library_begin_choice (TfLibrary *self);
gboolean tf_library_end_choice (TfLibrary *self, guint number, TfChoice *choice);

gboolean tf_library_was_gnome_offered (TfLibrary *self);
void tf_library_note_gnome_offered (TfLibrary *self);
