#pragma once

#include "tf-game.h"
#include "tf-summary.h"

#include <gio/gio.h>

/* Every game ever played. The library follows one TfGame and stores each change to it off the main
 * loop. tf_game_load() begins another stored game; the one before stays, under its id.
 *
 * Read-only properties, which notify:
 *
 *   best-score  the record for the current game's rules and size
 *   problem     a sentence on why games are not being saved, or NULL while they are
 *   notice      a sentence on damage that was found and what became of it, or NULL
 *
 * The last two may be set from the start. They are plain text, not markup.
 *
 * See also tf-history.h, tf-statistics.h, tf-daily.h and tf-gnome-import.h.
 */
#define TF_TYPE_LIBRARY (tf_library_get_type ())
G_DECLARE_FINAL_TYPE (TfLibrary, tf_library, TF, LIBRARY, GObject)

/* Opens the library in a folder, which is made if need be. It never fails: play goes on. */
TfLibrary *tf_library_new (const char *folder);

/* Waits until all changes are stored, and returns whether they are. */
gboolean tf_library_flush (TfLibrary *self);

/* Stores what is left, makes deletions final and stops following the game. Call it on shutdown,
 * since a task may still hold the library then. */
void tf_library_close (TfLibrary *self);

/* The same object for the library's life. At first it holds the last game played, or a new one. */
TfGame *tf_library_get_game (TfLibrary *self);
TfGameId tf_library_get_current_id (TfLibrary *self);

guint64 tf_library_get_best_score (TfLibrary *self);
const char *tf_library_get_problem (TfLibrary *self);
const char *tf_library_get_notice (TfLibrary *self);

/* Makes a stored game the current one, even one with no move or one deleted since launch. It ends
 * as G_IO_ERROR_CANCELLED if another game was chosen meanwhile. */
void tf_library_resume_async (TfLibrary *self, TfGameId id, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_library_resume_finish (TfLibrary *self, GAsyncResult *result, GError **error);

/* Gives a copy of any game, the current one too. */
void tf_library_load_async (TfLibrary *self, TfGameId id, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
TfRecord *tf_library_load_finish (TfLibrary *self, GAsyncResult *result, GError **error);

/* Deleting the current game deals a new one of its kind. Until the library closes, restoring a game
 * puts it back in the history, and resuming it does that too. Best scores stay. */
void tf_library_delete (TfLibrary *self, TfGameId id);
void tf_library_restore (TfLibrary *self, TfGameId id);

/* Keeps the accuracy, from 0 to 1, of a review that went up to that position of a game. It is shown
 * only while the game stands there, so it is never stale. */
void tf_library_set_accuracy (TfLibrary *self, TfGameId id, const TfPosition *end, double accuracy);
