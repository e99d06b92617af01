#pragma once

#include "tf-sql.h"

/* What a cache has once taken stays with the process, so routine work makes do with this. */
#define TF_SMALL_CACHE "PRAGMA cache_size = 64;"

/* Opens the library's file for writing. It is made, or migrated, if need be. Where processes cannot
 * share a log, it sets exclusive and keeps them out until it is closed. */
sqlite3 *tf_database_open (const char *path, gboolean *exclusive, GError **error);

/* Opens a file with its log, without writing, locking or needing any room beside it. This process
 * must not have the file open for writing, as closing would drop its locks. */
sqlite3 *tf_database_open_to_read (const char *path, GError **error);

/* The same for a file that is ours and not from a newer release. One from an older release is
 * migrated in memory. */
sqlite3 *tf_database_open_latest_to_read (const char *path, GError **error);

/* Opens a database that nothing else uses yet and that need not survive a crash: a new file,
 * ":memory:", or "" for a file that vanishes. */
sqlite3 *tf_database_open_scratch (const char *name, GError **error);

gboolean tf_database_copy (sqlite3 *from, sqlite3 *to, GError **error);
GBytes *tf_database_to_bytes (sqlite3 *db);

/* Reads a whole file, and fails as damaged unless its pages and tables are as they should be. */
gboolean tf_database_verify (const char *path, GCancellable *cancellable, GError **error);

/* Whether the file was renamed or deleted since it was opened, so that writes would be lost. */
gboolean tf_database_has_moved (sqlite3 *db);

/* Closes without folding the write-ahead log into a file that we should not change. */
void tf_database_abandon (sqlite3 *db);
