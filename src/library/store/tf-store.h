#pragma once

#include "tf-write-queue.h"

/* The one connection to the database, and the thread that writes the queue to it. It recovers
 * from what goes wrong with the file. Any thread may call the functions that read. */
typedef struct TfStore TfStore;

/* It may be called a second time, so it starts by emptying its result. */
typedef gboolean (*TfReadFunc) (sqlite3 *db, gpointer result, GError **error);

/* The callback runs in the caller's main context when there is a new problem or none any more, or a
 * new notice. */
TfStore *tf_store_new (const char *folder, GSourceFunc on_news, gpointer user_data);

/* Ends the thread and the news, writes what is left and closes the file. */
void tf_store_close (TfStore *self);
void tf_store_free (TfStore *self);

TfWriteQueue *tf_store_get_queue (TfStore *self);
gboolean tf_store_flush (TfStore *self);

/* Each returns a translated sentence or NULL. A notice is given once. */
char *tf_store_dup_problem (TfStore *self);
char *tf_store_take_notice (TfStore *self);

/* Where there is no database to read, this leaves the result alone and succeeds. */
gboolean tf_store_read (TfStore *self, TfReadFunc read, gpointer result, GCancellable *cancellable,
                        GError **error);

/* Both see the queue too. The list has a TfSummary for each game, listed or not, in no order. */
GArray *tf_store_list (TfStore *self, GCancellable *cancellable, GError **error);
TfRecord *tf_store_load (TfStore *self, TfGameId id, TfLoading *loading, GError **error);

/* As a load, but the game that is on the board stays as it is: that gives no record and no error.
 */
TfRecord *tf_store_resume (TfStore *self, TfGameId id, TfLoading *loading, GError **error);
