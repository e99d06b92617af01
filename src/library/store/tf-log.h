#pragma once

#include "tf-sql.h"

/* The write-ahead log. SQLite applies any log to whatever file has its name, so the first commit in
 * each log gives the library a new stamp and notes the one before. The file under that log holds
 * one of the two, and any other file holds neither. */

typedef struct {
  gint64 stamp;
  gint64 base;
} TfStamps;

/* In bytes; 0 if there is none. */
goffset tf_log_get_size (const char *database_path);
void tf_log_remove (const char *database_path);

gboolean tf_log_read_stamps (sqlite3 *db, TfStamps *stamps, GError **error);

/* Call it in a transaction that changes the library and has found the log empty. */
gboolean tf_log_stamp (sqlite3 *db, GError **error);

/* Moves the log into the file, on the disk, and empties it. It does not wait for another process,
 * whose reading may keep it from emptying the log. */
gboolean tf_log_fold (sqlite3 *db, GError **error);
