#pragma once

#include "tf-sql.h"

/* Makes the tables of the latest version in an empty database. */
gboolean tf_schema_create (sqlite3 *db, GError **error);

/* Fails, having changed nothing, if the database is not ours or is from a newer release. */
gboolean tf_schema_check (sqlite3 *db, GError **error);

/* Brings a checked database to the latest version, all the way or not at all. */
gboolean tf_schema_migrate (sqlite3 *db, GError **error);
