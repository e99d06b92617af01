#pragma once

#include "tf-sql.h"

/* The one connection to the library's file. Before each use it looks whether that is still the file
 * it knew. One that is damaged or replaced is set aside for recovery, and work goes on with the
 * file that is there now, or a new one. One thread at a time. */
typedef struct TfConnection TfConnection;

/* Called when a recovery has become pending, so that the file may lack what it had. */
typedef void (*TfConnectionFunc) (gpointer user_data);

TfConnection *tf_connection_new (const char *path, TfConnectionFunc on_loss, gpointer user_data);
void tf_connection_free (TfConnection *self);

gboolean tf_connection_use (TfConnection *self, TfSqlFunc use, gpointer data, GError **error);

/* The same in a transaction, which is committed if the function succeeds. */
gboolean tf_connection_write (TfConnection *self, TfSqlFunc write, gpointer data, GError **error);

/* Puts all commits in the file itself, where they no longer depend on the log. */
gboolean tf_connection_fold (TfConnection *self, GError **error);

/* Copies some more pages to another database, and gives the share that is done: 1 at the end.
 * Commits in between reach the copy too. Whatever happens, end it before closing that database. */
gboolean tf_connection_copy_some (TfConnection *self, sqlite3 *to, double *done, GError **error);
void tf_connection_end_copy (TfConnection *self);

/* Sets the file aside if it is damaged. This reads all of it. */
void tf_connection_verify (TfConnection *self);

/* If it keeps other processes out and nothing is under way, this lets them have their turn. */
void tf_connection_rest (TfConnection *self);

/* The next use opens the file again. */
void tf_connection_close (TfConnection *self);

/* Whether trying again in this run is of no use. */
gboolean tf_connection_error_is_lasting (const GError *error);
