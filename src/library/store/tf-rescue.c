#include "tf-rescue.h"

#include "tf-database.h"

#include <errno.h>
#include <glib/gstdio.h>

static int
rename_with_suffix (const char *path, const char *new_path, const char *suffix)
{
  g_autofree char *from = g_strconcat (path, suffix, NULL);
  g_autofree char *to = g_strconcat (new_path, suffix, NULL);

  return g_rename (from, to) == 0 ? 0 : errno;
}

char *
tf_rescue_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = NULL;
  int failure = 0;

  for (guint number = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); number++) {
    g_free (aside);
    aside = g_strdup_printf ("%s.damaged-%u", path, number);
  }

  failure = rename_with_suffix (path, aside, "");
  if (failure != 0) {
    tf_sql_fail_with_errno (failure, error);
    return NULL;
  }

  rename_with_suffix (path, aside, "-wal");
  rename_with_suffix (path, aside, "-shm");
  return g_steal_pointer (&aside);
}

/* A row that is there already, or breaks the table's constraints, is left out. */
static void
copy_row (sqlite3_stmt *row, sqlite3_stmt *insert)
{
  for (int column = 0; column < sqlite3_column_count (row); column++)
    sqlite3_bind_value (insert, column + 1, sqlite3_column_value (row, column));

  sqlite3_step (insert);
  sqlite3_reset (insert);
}

/* The table is a row of its name and a "?" for each of its columns. */
static void
copy_table (sqlite3_stmt *table, sqlite3 *damaged)
{
  const guchar *name = sqlite3_column_text (table, 0);
  g_autofree char *forwards = g_strdup_printf ("SELECT * FROM %s ORDER BY rowid", name);
  g_autofree char *backwards = g_strconcat (forwards, " DESC", NULL);
  g_autofree char *sql =
      g_strdup_printf ("INSERT INTO %s VALUES (%s)", name, sqlite3_column_text (table, 1));
  g_autoptr (sqlite3_stmt) insert = NULL;

  /* Reading stops at a bad page, so come at it from both ends. */
  if (sqlite3_prepare_v2 (sqlite3_db_handle (table), sql, -1, &insert, NULL) == SQLITE_OK
      && !tf_sql_rows (damaged, forwards, NULL, (TfRowFunc) copy_row, insert, NULL))
    tf_sql_rows (damaged, backwards, NULL, (TfRowFunc) copy_row, insert, NULL);
}

void
tf_rescue_salvage (const char *damaged_path, sqlite3 *db)
{
  /* In the order they were made, which puts a table before those that refer to it. */
  static const char tables[] =
      "SELECT name, (SELECT group_concat('?') FROM pragma_table_info(listed.name))"
      " FROM sqlite_schema AS listed WHERE type = 'table' ORDER BY rowid";
  g_autoptr (sqlite3) damaged = tf_database_open_to_read (damaged_path);

  /* The pragma makes SQLite read a file that is shorter than its header says. */
  if (damaged != NULL && tf_sql_run_script (damaged, "PRAGMA writable_schema = ON", NULL)
      && tf_sql_run_script (db, "BEGIN IMMEDIATE", NULL))
    tf_sql_end (db, tf_sql_rows (db, tables, NULL, (TfRowFunc) copy_table, damaged, NULL),
                  NULL);
}
