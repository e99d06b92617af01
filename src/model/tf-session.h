#pragma once

#include "tf-advisor.h"
#include "tf-loader.h"
#include "tf-lookout.h"

/* The owner of the current game and of those who advise on it, and the only way to put another game
 * on the board. The latest choice wins: each cancels any load that is still under way.
 *
 * Read-only properties:
 *
 *   game, advisor  the same objects for the session's life
 *   busy           a load is taking long enough to be noticed
 *   progress       how far it has come, from 0 to 1
 *
 * It emits load-given-up when a load has failed, given no game or been cancelled, and no other
 * choice has taken its place.
 */
#define TF_TYPE_SESSION (tf_session_get_type ())
G_DECLARE_FINAL_TYPE (TfSession, tf_session, TF, SESSION, GObject)

/* The board is blank until a game is chosen. */
TfSession *tf_session_new (void);

TfGame *tf_session_get_game (TfSession *self);
TfAdvisor *tf_session_get_advisor (TfSession *self);
TfLookout *tf_session_get_lookout (TfSession *self);
TfSolverWorker *tf_session_get_worker (TfSession *self);

gboolean tf_session_is_blank (TfSession *self);

/* From the start of a load, before it counts as busy. */
gboolean tf_session_is_loading (TfSession *self);

/* Where the current game came from. */
const TfIdentity *tf_session_get_identity (TfSession *self);

/* Both take the record. The first is for a game that is new, the second for a stored one. */
void tf_session_start (TfSession *self, TfRecord *record);
void tf_session_resume (TfSession *self, TfRecord *record, const TfIdentity *identity);

void tf_session_deal (TfSession *self, TfVariant variant);
void tf_session_deal_full (TfSession *self, TfVariant variant, gboolean strict);

/* Starts a game from a position, with new tiles that nobody can foresee. */
void tf_session_set_up (TfSession *self, const TfRules *rules, const TfBoard *board,
                        TfOrigin origin);

/* Starts another try from the first board of the current game, once that has had a move. */
gboolean tf_session_can_retry (TfSession *self);
void tf_session_retry (TfSession *self);

/* Takes the loader's source. Play goes on meanwhile. It ends as G_IO_ERROR_CANCELLED, with the
 * board untouched, if another game is chosen first or the load is cancelled. */
void tf_session_load_async (TfSession *self, TfLoader loader, GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean tf_session_load_finish (TfSession *self, GAsyncResult *result, GError **error);
void tf_session_cancel_load (TfSession *self);

/* The board that the load under way will bring, to be shown meanwhile. Otherwise it is NULL. */
void tf_session_set_preview (TfSession *self, const TfBoard *board);
const TfBoard *tf_session_get_preview (TfSession *self);

/* Keeps a push on the preview, to make it when that game comes. Without a preview it gives FALSE.
 */
gboolean tf_session_hold_push (TfSession *self, TfDirection direction);
