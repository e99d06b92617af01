#pragma once

#include "tf-board.h"

#include <sqlite3.h>

#define TF_DATABASE_ERROR (tf_database_error_quark ())

/* Each message is a translated reason. */
typedef enum {
  /* The disk is full, read-only or busy, so it is worth trying again. */
  TF_DATABASE_ERROR_UNAVAILABLE,
  TF_DATABASE_ERROR_DAMAGED,
  TF_DATABASE_ERROR_NEWER,
} TfDatabaseError;

GQuark tf_database_error_quark (void);

/* A static statement to run later, and its values as for tf_sql_run(). */
typedef struct {
  const char *sql;
  GVariant *values;
} TfEdit;

typedef void (*TfRowFunc) (sqlite3_stmt *row, gpointer user_data);

/* Runs one statement and passes on each row. The values of its parameters are NULL or a tuple of
 * integers (x, t, u), booleans, doubles, strings and byte arrays, which may be floating. */
gboolean tf_sql_rows (sqlite3 *db, const char *sql, GVariant *values, TfRowFunc func,
                      gpointer user_data, GError **error);
gboolean tf_sql_run (sqlite3 *db, const char *sql, GVariant *values, GError **error);

/* Leaves the number as it was if there is no row. */
gboolean tf_sql_number (sqlite3 *db, const char *sql, GVariant *values, gint64 *number,
                        GError **error);
gboolean tf_sql_run_script (sqlite3 *db, const char *sql, GError **error);

/* Commits the open transaction if all has gone well, and otherwise rolls it back. */
gboolean tf_sql_end (sqlite3 *db, gboolean all_well, GError **error);

GVariant *tf_sql_blob (const void *bytes, gsize size);
GVariant *tf_sql_board (const TfBoard *board);

/* Each sets an error and returns FALSE. The first takes it from the connection's last call. */
gboolean tf_sql_fail (sqlite3 *db, GError **error);
gboolean tf_sql_fail_with_errno (int number, GError **error);
gboolean tf_sql_fail_as_damaged (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)
