#pragma once

#include "tf-sql.h"

/* Opens the library's file for writing. It is made, or migrated, if need be. */
sqlite3 *tf_database_open (const char *path, GError **error);

/* Opens a file without writing to it or needing any room beside it. Returns NULL if it cannot. */
sqlite3 *tf_database_open_to_read (const char *path);

/* The same for a file that is ours and not from a newer release. One from an older release is
 * migrated in memory. */
sqlite3 *tf_database_open_latest_to_read (const char *path);

/* Whether the file was renamed or deleted since it was opened, so that writes would be lost. */
gboolean tf_database_has_moved (sqlite3 *db);

/* Closes without folding the write-ahead log into a file that we should not change. */
void tf_database_abandon (sqlite3 *db);
