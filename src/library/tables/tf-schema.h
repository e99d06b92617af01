#pragma once

#include "tf-sql.h"

/* Makes the tables in an empty database: those of another's version, or if that is NULL the latest.
 */
gboolean tf_schema_create (sqlite3 *db, sqlite3 *like, GError **error);

/* Returns their names, each before those that refer to it. */
GPtrArray *tf_schema_list_tables (sqlite3 *db, GError **error);

/* Fails, having changed nothing, if the database is not ours or is from a newer release. */
gboolean tf_schema_check (sqlite3 *db, GError **error);

/* Brings a checked database to the latest version, all the way or not at all. */
gboolean tf_schema_migrate (sqlite3 *db, GError **error);
