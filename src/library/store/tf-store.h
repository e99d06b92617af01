#pragma once

#include "tf-connection.h"
#include "tf-news.h"
#include "tf-write-queue.h"

/* The database as the rest of the library sees it: the connection, the queue in front of it, and
 * the thread that writes the one to the other. Any thread may call the functions that read. */
typedef struct TfStore TfStore;

TfStore *tf_store_new (const char *folder, TfNews *news);

/* Ends the thread, writes what is left and closes the file. */
void tf_store_close (TfStore *self);
void tf_store_free (TfStore *self);

const char *tf_store_get_path (TfStore *self);
TfWriteQueue *tf_store_get_queue (TfStore *self);
TfNews *tf_store_get_news (TfStore *self);
gboolean tf_store_flush (TfStore *self, GError **error);

/* Gives the caller the connection until it unlocks it. No move is stored meanwhile. */
TfConnection *tf_store_lock (TfStore *self);
void tf_store_unlock (TfStore *self);

/* Stores what is queued, and then runs the function in a transaction of its own. */
gboolean tf_store_write (TfStore *self, TfSqlFunc write, gpointer data, GError **error);

/* Where there is no database to read, this leaves the result alone and succeeds. */
gboolean tf_store_read (TfStore *self, TfSqlFunc read, gpointer result, GCancellable *cancellable,
                        GError **error);

/* Both see the queue too. The list has a TfSummary for each game, listed or not, in no order. */
GArray *tf_store_list (TfStore *self, GCancellable *cancellable, GError **error);
TfRecord *tf_store_load (TfStore *self, TfGameId id, TfLoading *loading, GError **error);

/* As a load, but the game that is on the board stays as it is, with no record and no error, unless
 * it has been played further somewhere else. */
TfRecord *tf_store_resume (TfStore *self, TfGameId id, TfLoading *loading, GError **error);
