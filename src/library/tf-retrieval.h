#pragma once

#include "tf-library.h"

/* Ways to get a stored game back. Loaders are for tf_session_load_async(). */

/* Resumes a game, even one with no move or one deleted since launch. */
TfLoader tf_retrieval_resume (TfLibrary *library, TfGameId id);

/* Begins a new game from a turn of a stored one. */
TfLoader tf_retrieval_branch (TfLibrary *library, TfGameId id, guint turn);

/* Takes a loader of a game from outside, such as a file. If the history has that game already, it
 * is resumed as it now stands; a bare board is, only until a move has been made on it. Otherwise
 * the game is new, and gets a fresh seed if it has none. */
TfLoader tf_retrieval_open_once (TfLibrary *library, TfLoader outside);

/* Gives a copy of any game, the current one too. */
void tf_retrieval_copy_async (TfLibrary *library, TfGameId id, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
TfRecord *tf_retrieval_copy_finish (TfLibrary *library, GAsyncResult *result, GError **error);
