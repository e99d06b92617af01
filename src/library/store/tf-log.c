#include "tf-log.h"

#include <glib/gstdio.h>

goffset
tf_log_get_size (const char *database_path)
{
  g_autofree char *log = g_strconcat (database_path, "-wal", NULL);
  GStatBuf status;

  return g_stat (log, &status) == 0 ? status.st_size : 0;
}

void
tf_log_remove (const char *database_path)
{
  g_autofree char *log = g_strconcat (database_path, "-wal", NULL);
  g_autofree char *index = g_strconcat (database_path, "-shm", NULL);

  g_unlink (log);
  g_unlink (index);
}

gboolean
tf_log_read_stamps (sqlite3 *db, TfStamps *stamps, GError **error)
{
  /* Not by the index, whose page may be in the file while the table's is in the log. */
  static const char sql[] = "SELECT value FROM settings NOT INDEXED WHERE name = ?";

  *stamps = (TfStamps){ 0 };
  return tf_sql_number (db, sql, g_variant_new ("(s)", "stamp"), &stamps->stamp, error)
         && tf_sql_number (db, sql, g_variant_new ("(s)", "base"), &stamps->base, error);
}

gboolean
tf_log_stamp (sqlite3 *db, GError **error)
{
  g_autofree char *touch_first_page = NULL;
  gint64 version = 0;
  TfStamps old;

  if (!tf_log_read_stamps (db, &old, error)
      || !tf_sql_number (db, "PRAGMA user_version", NULL, &version, error))
    return FALSE;

  /* With the first page in it too, the log's stamps are found over a file of another layout. */
  touch_first_page = g_strdup_printf ("PRAGMA user_version = %" G_GINT64_FORMAT, version);
  return tf_sql_run_script (db, touch_first_page, error)
         && tf_sql_run (db,
                        "INSERT INTO settings VALUES ('base', ?), ('stamp', ?)"
                        " ON CONFLICT DO UPDATE SET value = excluded.value",
                        g_variant_new ("(xx)", old.stamp, g_get_real_time ()), error);
}

gboolean
tf_log_fold (sqlite3 *db, GError **error)
{
  gint64 timeout = 0;
  gboolean folded = FALSE;

  if (!tf_sql_number (db, "PRAGMA busy_timeout", NULL, &timeout, error))
    return FALSE;

  sqlite3_busy_timeout (db, 0);
  folded = tf_sql_run_script (db, "PRAGMA wal_checkpoint(TRUNCATE)", error);
  sqlite3_busy_timeout (db, (int) timeout);
  return folded;
}
