#pragma once

#include "tf-session.h"
#include "tf-summary.h"

/* Every game ever played. The library observes a session, and stores each change to its game off
 * the main loop. When another game takes the board, the one before stays, under its id.
 *
 * Read-only properties, which notify:
 *
 *   best-score          the record for the current game's rules and size
 *   best-unaided-score  the same, of scores that were reached before any help
 *   can-restore         a game that was deleted in this run is not yet restored
 *   unsaved             saving is failing, and closing now would lose moves
 *   busy                a recovery, a backup or a restoration is under way
 *   progress            how far it has come, from 0 to 1
 *   problem             a sentence on why games are not being saved, or NULL while they are
 *   notice              a sentence on damage that was found and what became of it, or NULL
 *
 * The last two may be set from the start. They are plain text, not markup.
 *
 * Signals, each with a TfGameId:
 *
 *   game-kept      a game that is worth going back to has left the board
 *   game-deleted   a game has left the history
 *   game-restored  a deleted game is back
 *   star-changed   a game has been given its star, or has lost it
 *
 * It also emits games-merged, with no argument, after a recovery or a restoration, and
 * reviews-added after games have been reviewed in the background.
 *
 * See also tf-retrieval.h, tf-catalogue.h, tf-daily.h, tf-reviews.h,
 * tf-gnome-import.h and tf-backup.h.
 */
#define TF_TYPE_LIBRARY (tf_library_get_type ())
G_DECLARE_FINAL_TYPE (TfLibrary, tf_library, TF, LIBRARY, GObject)

/* Opens the library in a folder, which is made if need be, and gives the session the last game
 * played or a new one. A long game comes as a load, and the board is blank until then. It never
 * fails: play goes on. */
TfLibrary *tf_library_new (const char *folder, TfSession *session);

/* Waits until all changes are stored, and returns whether they are. */
gboolean tf_library_flush (TfLibrary *self);

/* Stores what is left, makes deletions final and stops following the game. Call it on shutdown,
 * since a task may still hold the library then. */
void tf_library_close (TfLibrary *self);

/* 0 while the board is blank. */
TfGameId tf_library_get_current_id (TfLibrary *self);

/* Under any rules and size. */
gboolean tf_library_has_scores (TfLibrary *self);

guint64 tf_library_get_best_score (TfLibrary *self);
guint64 tf_library_get_best_unaided_score (TfLibrary *self);
const char *tf_library_get_problem (TfLibrary *self);
const char *tf_library_get_notice (TfLibrary *self);
void tf_library_dismiss_notice (TfLibrary *self);

/* Deleting the current game deals a new one of its variant. Until the library closes, restoring a
 * game puts it back in the history, and resuming it does that too. Best scores stay. */
void tf_library_delete (TfLibrary *self, TfGameId id);
void tf_library_restore (TfLibrary *self, TfGameId id);

/* Restores the game deleted last of those that are not yet restored, and returns its id or 0. */
TfGameId tf_library_restore_latest (TfLibrary *self);

/* For any game, the current one too. */
void tf_library_set_starred (TfLibrary *self, TfGameId id, gboolean starred);
