#pragma once

#include "tf-sql.h"

/* Renames a damaged database, with its log, to a name not yet taken, and returns that path. */
char *tf_rescue_set_aside (const char *path, GError **error);

/* Copies the rows that can still be read from a damaged file, which it leaves as it is. */
void tf_rescue_salvage (const char *damaged_path, sqlite3 *db);
