#pragma once

#include "tf-variant.h"

#include <gio/gio.h>
#include <sqlite3.h>

#define TF_DATABASE_ERROR (tf_database_error_quark ())

/* Each message is a translated reason. */
typedef enum {
  /* The disk is full, read-only or busy, so it is worth trying again. */
  TF_DATABASE_ERROR_UNAVAILABLE,
  /* The folder cannot hold the memory that processes share a log through. */
  TF_DATABASE_ERROR_NO_SHARING,
  /* Either a statement is mistaken, or its tables are not as we made them. */
  TF_DATABASE_ERROR_REFUSED,
  TF_DATABASE_ERROR_DAMAGED,
  TF_DATABASE_ERROR_NEWER,
} TfDatabaseError;

GQuark tf_database_error_quark (void);

/* A statement that begins with this stays compiled until tf_sql_close(). For those of every move.
 */
#define TF_SQL_OFTEN "/* often */ "

void tf_sql_close (sqlite3 *db);

/* A static statement to run later, and its values as for tf_sql_run(). */
typedef struct {
  const char *sql;
  GVariant *values;
} TfEdit;

/* An array of TfEdit that holds a reference to the values of each. */
GArray *tf_edits_new (void);
void tf_edits_append (GArray *edits, TfEdit edit);
void tf_edits_append_all (GArray *edits, const GArray *more);

typedef void (*TfRowFunc) (sqlite3_stmt *row, gpointer user_data);

/* It may be called a second time, so it starts by emptying its result. */
typedef gboolean (*TfSqlFunc) (sqlite3 *db, gpointer data, GError **error);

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

/* Makes long statements end with an error once it is cancelled. NULL turns that off. */
void tf_sql_set_cancellable (sqlite3 *db, GCancellable *cancellable);

/* Runs an insertion on the last columns of a row. A row that breaks a constraint is left
 * out, which is no error. */
gboolean tf_sql_insert_row (sqlite3_stmt *insert, sqlite3_stmt *row, GError **error);

/* Prepares an insertion of a whole row, with a clause that says what to do on a conflict. */
sqlite3_stmt *tf_sql_prepare_insert (sqlite3 *db, const char *table, const char *conflict,
                                     GError **error);

/* Adds the first column of each row to an array of strings. */
void tf_sql_take_text (sqlite3_stmt *row, gpointer texts);

/* Adds the first column of each row to an array of gint64. */
void tf_sql_take_id (sqlite3_stmt *row, gpointer ids);

static inline gboolean
tf_sql_error_is (const GError *error, TfDatabaseError code)
{
  return g_error_matches (error, TF_DATABASE_ERROR, (int) code);
}

GVariant *tf_sql_blob (const void *bytes, gsize size);
GVariant *tf_sql_board (const TfBoard *board);

/* Both return FALSE for bad values. A variant is three columns: rules, height and width. */
gboolean tf_sql_get_variant (sqlite3_stmt *row, int first_column, TfVariant *variant);
gboolean tf_sql_get_board (sqlite3_stmt *row, int column, TfSize size, TfRank most, TfBoard *board);

/* Each sets an error and returns FALSE. The first takes it from the connection's last call. */
gboolean tf_sql_fail (sqlite3 *db, GError **error);
gboolean tf_sql_fail_with_errno (int number, GError **error);
gboolean tf_sql_fail_as_damaged (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, tf_sql_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)
