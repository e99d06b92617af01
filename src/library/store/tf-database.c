#include "tf-database.h"

#include "tf-schema.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define BUSY_TIMEOUT_MS 1000

/* With a write-ahead log, a commit survives a kill without waiting for the disk, and a power cut
 * can cost only the latest commits. */
#define CONFIGURATION                                                                              \
  "PRAGMA journal_mode = WAL;"                                                                     \
  "PRAGMA synchronous = NORMAL;"                                                                   \
  "PRAGMA journal_size_limit = 8000000;"                                                           \
  "PRAGMA cache_size = 64;"                                                                        \
  "PRAGMA foreign_keys = ON;"

static gboolean
has_log (const char *path)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  GStatBuf status;

  return g_stat (log, &status) == 0 && status.st_size > 0;
}

static sqlite3 *
open_connection (const char *name, int flags, GError **error)
{
  g_autoptr (sqlite3) db = NULL;

  if (sqlite3_open_v2 (name, &db, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
    tf_sql_fail (db, error);
    return NULL;
  }

  sqlite3_busy_timeout (db, BUSY_TIMEOUT_MS);
  return g_steal_pointer (&db);
}

/* The file appears whole or not at all, so an empty one is known to be damaged. */
static gboolean
create (const char *path, GError **error)
{
  g_autoptr (sqlite3) db = open_connection (":memory:", SQLITE_OPEN_READWRITE, error);
  g_autofree char *stale_log = g_strconcat (path, "-wal", NULL);
  sqlite3_int64 size = 0;
  guchar *image = NULL;
  gboolean created = FALSE;

  if (db == NULL || !tf_schema_create (db, error))
    return FALSE;

  g_unlink (stale_log);
  image = sqlite3_serialize (db, "main", &size, 0);
  created = g_file_set_contents_full (path, (const char *) image, (gssize) size,
                                      G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
  sqlite3_free (image);
  return created;
}

/* Left to itself, SQLite would open a protected file to read, and put a log beside it that stays
 * protected after the file no longer is. */
static gboolean
prepare_file (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_access (folder, W_OK) != 0)
    return tf_sql_fail_with_errno (errno, error);
  if (g_access (path, W_OK) == 0)
    return TRUE;

  return errno == ENOENT ? create (path, error) : tf_sql_fail_with_errno (errno, error);
}

sqlite3 *
tf_database_open (const char *path, GError **error)
{
  sqlite3 *db = NULL;

  if (!prepare_file (path, error)
      || (db = open_connection (path, SQLITE_OPEN_READWRITE, error)) == NULL)
    return NULL;

  if (tf_schema_check (db, error) && tf_sql_run_script (db, CONFIGURATION, error)
      && tf_schema_migrate (db, error))
    return db;

  tf_database_abandon (db);
  return NULL;
}

sqlite3 *
tf_database_open_to_read (const char *path)
{
  g_autofree char *escaped = g_uri_escape_string (path, NULL, FALSE);
  /* Only a file called immutable is read without a log and an index being made for it. */
  g_autofree char *uri = g_strconcat ("file:", escaped, has_log (path) ? "" : "?immutable=1", NULL);

  return open_connection (uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
}

sqlite3 *
tf_database_open_latest_to_read (const char *path)
{
  g_autoptr (sqlite3) file = tf_database_open_to_read (path);
  g_autoptr (sqlite3) copy = NULL;
  sqlite3_backup *copying = NULL;

  if (file == NULL || !tf_schema_check (file, NULL))
    return NULL;

  /* This succeeds only if there is nothing to do. */
  if (tf_schema_migrate (file, NULL))
    return g_steal_pointer (&file);

  if ((copy = open_connection (":memory:", SQLITE_OPEN_READWRITE, NULL)) == NULL
      || (copying = sqlite3_backup_init (copy, "main", file, "main")) == NULL)
    return NULL;

  sqlite3_backup_step (copying, -1);
  if (sqlite3_backup_finish (copying) != SQLITE_OK || !tf_schema_migrate (copy, NULL))
    return NULL;

  return g_steal_pointer (&copy);
}

gboolean
tf_database_has_moved (sqlite3 *db)
{
  int moved = FALSE;

  sqlite3_file_control (db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved;
}

void
tf_database_abandon (sqlite3 *db)
{
  sqlite3_db_config (db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                     has_log (sqlite3_db_filename (db, "main")), NULL);
  sqlite3_close (db);
}
