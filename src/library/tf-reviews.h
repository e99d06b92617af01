#pragma once

#include "tf-library.h"
#include "tf-reviewer.h"

/* What reviews have found, and the player's practice of it. */

#define TF_ROUND_LENGTH 10

/* Keeps a finished review. Its accuracy and faults are given only while the game stands where the
 * review ended, so they are never stale. The player's own mistakes are kept for practice. */
void tf_reviews_store (TfLibrary *library, TfGameId id, TfReviewer *reviewer);

/* A mistake that is missed is due again at once, and one that is answered rightly after some days.
 */
void tf_reviews_note_answer (TfLibrary *library, const TfPuzzle *mistake, gboolean right);

/* Gives the TfPuzzle of a round, from the mistakes that are due at a Unix time, and counts those.
 */
void tf_reviews_find_round_async (TfLibrary *library, gint64 now, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer user_data);
GArray *tf_reviews_find_round_finish (TfLibrary *library, GAsyncResult *result, guint *n_due,
                                      GError **error);
