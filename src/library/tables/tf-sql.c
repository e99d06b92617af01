#include "tf-sql.h"

#include <errno.h>
#include <glib/gi18n.h>

/* How often a long statement looks whether it is still wanted. */
#define STEPS_A_CHECK 2000

G_DEFINE_QUARK (tf_database_error, tf_database_error)

gboolean
tf_sql_fail_with_errno (int number, GError **error)
{
  g_set_error_literal (error, TF_DATABASE_ERROR, TF_DATABASE_ERROR_UNAVAILABLE,
                       g_strerror (number));
  return FALSE;
}

gboolean
tf_sql_fail_as_damaged (GError **error)
{
  g_set_error_literal (error, TF_DATABASE_ERROR, TF_DATABASE_ERROR_DAMAGED,
                       _ ("The library of games is damaged"));
  return FALSE;
}

/* SQLite's own messages are in English only; the system's are translated. */
gboolean
tf_sql_fail (sqlite3 *db, GError **error)
{
  if (sqlite3_extended_errcode (db) == SQLITE_IOERR_SHMMAP
      || sqlite3_extended_errcode (db) == SQLITE_IOERR_SHMLOCK) {
    g_set_error_literal (error, TF_DATABASE_ERROR, TF_DATABASE_ERROR_NO_SHARING, g_strerror (EIO));
    return FALSE;
  }

  switch (sqlite3_errcode (db)) {
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
    return tf_sql_fail_as_damaged (error);
  case SQLITE_ERROR:
  case SQLITE_CONSTRAINT:
  case SQLITE_MISMATCH:
    g_set_error_literal (error, TF_DATABASE_ERROR, TF_DATABASE_ERROR_REFUSED, sqlite3_errmsg (db));
    return FALSE;
  case SQLITE_INTERRUPT:
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, g_strerror (ECANCELED));
    return FALSE;
  case SQLITE_FULL:
    return tf_sql_fail_with_errno (ENOSPC, error);
  case SQLITE_READONLY:
    return tf_sql_fail_with_errno (EACCES, error);
  case SQLITE_BUSY:
    return tf_sql_fail_with_errno (EBUSY, error);
  default:
    return tf_sql_fail_with_errno (sqlite3_system_errno (db) != 0 ? sqlite3_system_errno (db) : EIO,
                                   error);
  }
}

GVariant *
tf_sql_blob (const void *bytes, gsize size)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes, size, 1);
}

GVariant *
tf_sql_board (const TfBoard *board)
{
  return tf_sql_blob (board->cells, tf_size_cells (board->size));
}

gboolean
tf_sql_get_variant (sqlite3_stmt *row, int first_column, TfVariant *variant)
{
  const char *id = (const char *) sqlite3_column_text (row, first_column);
  const guint64 rows = (guint64) sqlite3_column_int64 (row, first_column + 1);
  const guint64 columns = (guint64) sqlite3_column_int64 (row, first_column + 2);

  *variant = (TfVariant){ id != NULL ? tf_rules_find (id, NULL) : NULL, { rows, columns } };
  return variant->rules != NULL && tf_size_is_valid (rows, columns);
}

gboolean
tf_sql_get_board (sqlite3_stmt *row, int column, TfSize size, TfRank most, TfBoard *board)
{
  const TfRank *cells = sqlite3_column_blob (row, column);
  TfRank highest = 0;

  if (sqlite3_column_bytes (row, column) != (int) tf_size_cells (size))
    return FALSE;

  *board = (TfBoard){ .size = size };
  memcpy (board->cells, cells, tf_size_cells (size));
  highest = tf_board_highest (board);
  return highest > 0 && highest <= most;
}

static int
bind_value (sqlite3_stmt *statement, int place, GVariant *value)
{
  switch (g_variant_classify (value)) {
  case G_VARIANT_CLASS_BOOLEAN:
    return sqlite3_bind_int (statement, place, g_variant_get_boolean (value));
  case G_VARIANT_CLASS_UINT32:
    return sqlite3_bind_int64 (statement, place, g_variant_get_uint32 (value));
  case G_VARIANT_CLASS_UINT64:
    return sqlite3_bind_int64 (statement, place, (gint64) g_variant_get_uint64 (value));
  case G_VARIANT_CLASS_INT64:
    return sqlite3_bind_int64 (statement, place, g_variant_get_int64 (value));
  case G_VARIANT_CLASS_DOUBLE:
    return sqlite3_bind_double (statement, place, g_variant_get_double (value));
  case G_VARIANT_CLASS_STRING:
    return sqlite3_bind_text (statement, place, g_variant_get_string (value, NULL), -1,
                              SQLITE_TRANSIENT);
  case G_VARIANT_CLASS_ARRAY:
    return sqlite3_bind_blob64 (statement, place, g_variant_get_data (value),
                                g_variant_get_size (value), SQLITE_TRANSIENT);
  default:
    g_assert_not_reached ();
  }
}

void
tf_sql_close (sqlite3 *db)
{
  for (sqlite3_stmt *kept; (kept = sqlite3_next_stmt (db, NULL)) != NULL;)
    sqlite3_finalize (kept);
  sqlite3_close (db);
}

static int
prepare (sqlite3 *db, const char *sql, sqlite3_stmt **statement)
{
  if (!g_str_has_prefix (sql, TF_SQL_OFTEN))
    return sqlite3_prepare_v2 (db, sql, -1, statement, NULL);

  while ((*statement = sqlite3_next_stmt (db, *statement)) != NULL)
    if (g_strcmp0 (sqlite3_sql (*statement), sql) == 0)
      return SQLITE_OK;

  return sqlite3_prepare_v3 (db, sql, -1, SQLITE_PREPARE_PERSISTENT, statement, NULL);
}

gboolean
tf_sql_rows (sqlite3 *db, const char *sql, GVariant *values, TfRowFunc func, gpointer user_data,
             GError **error)
{
  g_autoptr (GVariant) tuple = values != NULL ? g_variant_ref_sink (values) : NULL;
  sqlite3_stmt *statement = NULL;
  int status = prepare (db, sql, &statement);

  for (int i = 0; status == SQLITE_OK && i < sqlite3_bind_parameter_count (statement); i++) {
    g_autoptr (GVariant) value = g_variant_get_child_value (tuple, (gsize) i);

    status = bind_value (statement, i + 1, value);
  }

  if (status == SQLITE_OK)
    while ((status = sqlite3_step (statement)) == SQLITE_ROW)
      if (func != NULL)
        func (statement, user_data);

  if (status != SQLITE_DONE)
    tf_sql_fail (db, error);

  if (g_str_has_prefix (sql, TF_SQL_OFTEN))
    sqlite3_reset (statement);
  else
    sqlite3_finalize (statement);
  return status == SQLITE_DONE;
}

gboolean
tf_sql_run (sqlite3 *db, const char *sql, GVariant *values, GError **error)
{
  return tf_sql_rows (db, sql, values, NULL, NULL, error);
}

static void
take_number (sqlite3_stmt *row, gint64 *number)
{
  *number = sqlite3_column_int64 (row, 0);
}

gboolean
tf_sql_number (sqlite3 *db, const char *sql, GVariant *values, gint64 *number, GError **error)
{
  return tf_sql_rows (db, sql, values, (TfRowFunc) take_number, number, error);
}

gboolean
tf_sql_run_script (sqlite3 *db, const char *sql, GError **error)
{
  return sqlite3_exec (db, sql, NULL, NULL, NULL) == SQLITE_OK || tf_sql_fail (db, error);
}

gboolean
tf_sql_end (sqlite3 *db, gboolean all_well, GError **error)
{
  if (all_well && tf_sql_run_script (db, "COMMIT", error))
    return TRUE;

  /* After some errors SQLite has rolled back already. */
  tf_sql_run_script (db, "ROLLBACK", NULL);
  return FALSE;
}

void
tf_sql_set_cancellable (sqlite3 *db, GCancellable *cancellable)
{
  sqlite3_progress_handler (db, cancellable != NULL ? STEPS_A_CHECK : 0,
                            (int (*) (void *)) g_cancellable_is_cancelled, cancellable);
}

void
tf_sql_take_text (sqlite3_stmt *row, gpointer texts)
{
  g_ptr_array_add (texts, g_strdup ((const char *) sqlite3_column_text (row, 0)));
}

void
tf_sql_take_id (sqlite3_stmt *row, gpointer ids)
{
  const gint64 id = sqlite3_column_int64 (row, 0);

  g_array_append_val (ids, id);
}

sqlite3_stmt *
tf_sql_prepare_insert (sqlite3 *db, const char *table, const char *conflict, GError **error)
{
  g_autoptr (GPtrArray) sql = g_ptr_array_new_with_free_func (g_free);
  sqlite3_stmt *insert = NULL;

  if (tf_sql_rows (db,
                   "SELECT printf('INSERT INTO %s VALUES (%s) ON CONFLICT %s', ?1,"
                   " group_concat('?'), ?2) FROM pragma_table_info(?1)",
                   g_variant_new ("(ss)", table, conflict), tf_sql_take_text, sql, error)
      && sqlite3_prepare_v2 (db, g_ptr_array_index (sql, 0), -1, &insert, NULL) != SQLITE_OK)
    tf_sql_fail (db, error);

  return insert;
}

gboolean
tf_sql_insert_row (sqlite3_stmt *insert, sqlite3_stmt *row, GError **error)
{
  const int count = sqlite3_bind_parameter_count (insert);
  const int first = sqlite3_column_count (row) - count;
  gboolean inserted = FALSE;
  int status = SQLITE_OK;

  if (first < 0)
    return TRUE;

  for (int i = 0; i < count; i++)
    sqlite3_bind_value (insert, i + 1, sqlite3_column_value (row, first + i));

  status = sqlite3_step (insert);
  inserted = status == SQLITE_DONE || status == SQLITE_CONSTRAINT || status == SQLITE_MISMATCH
             || tf_sql_fail (sqlite3_db_handle (insert), error);
  sqlite3_reset (insert);
  return inserted;
}

static void
edit_clear (TfEdit *edit)
{
  g_variant_unref (edit->values);
}

GArray *
tf_edits_new (void)
{
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (TfEdit));

  g_array_set_clear_func (edits, (GDestroyNotify) edit_clear);
  return edits;
}

void
tf_edits_append (GArray *edits, TfEdit edit)
{
  edit.values = g_variant_ref_sink (edit.values != NULL ? edit.values : g_variant_new ("()"));
  g_array_append_val (edits, edit);
}

void
tf_edits_append_all (GArray *edits, const GArray *more)
{
  for (guint i = 0; i < more->len; i++)
    tf_edits_append (edits, g_array_index (more, TfEdit, i));
}
