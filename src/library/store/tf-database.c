#include "tf-database.h"

#include "tf-log.h"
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
  "PRAGMA wal_autocheckpoint = 0;"                                                                 \
  "PRAGMA foreign_keys = ON;" TF_SMALL_CACHE

/* The log's index is then in our own memory. */
#define EXCLUSIVE "PRAGMA locking_mode = EXCLUSIVE;"

/* The first makes SQLite read a file that is shorter than its header says. */
#define WARY                                                                                       \
  "PRAGMA writable_schema = ON;"                                                                   \
  "PRAGMA cell_size_check = ON;"                                                                   \
  "PRAGMA trusted_schema = OFF;"

static sqlite3 *
open_connection (const char *name, int flags, const char *script, GError **error)
{
  g_autoptr (sqlite3) db = NULL;

  if (sqlite3_open_v2 (name, &db, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
    tf_sql_fail (db, error);
    return NULL;
  }

  sqlite3_busy_timeout (db, BUSY_TIMEOUT_MS);
  return tf_sql_run_script (db, script, error) ? g_steal_pointer (&db) : NULL;
}

sqlite3 *
tf_database_open_scratch (const char *name, GError **error)
{
  return open_connection (name, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                          EXCLUSIVE "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;",
                          error);
}

static sqlite3 *
open_to_read (const char *path, gboolean with_log, GError **error)
{
  g_autofree char *escaped = g_uri_escape_string (path, NULL, FALSE);
  /* Only a file called immutable is read without a log being made for it. */
  g_autofree char *uri =
      g_strconcat ("file:", escaped, with_log ? "?vfs=unix-none" : "?immutable=1", NULL);
  sqlite3 *db =
      open_connection (uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, EXCLUSIVE WARY, error);

  if (db != NULL)
    sqlite3_db_config (db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);

  return db;
}

static gboolean
read_stamps (const char *path, gboolean with_log, TfStamps *stamps, GError **error)
{
  g_autoptr (sqlite3) db = open_to_read (path, with_log, error);

  return db != NULL && tf_log_read_stamps (db, stamps, error);
}

static gboolean
check_integrity (sqlite3 *db, gint64 *sound, GError **error)
{
  return tf_sql_run_script (db, TF_SMALL_CACHE, error)
         && tf_sql_number (db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check LIMIT 1",
                           NULL, sound, error);
}

static gboolean
is_sound (const char *path, gboolean with_log)
{
  g_autoptr (sqlite3) db = open_to_read (path, with_log, NULL);
  gint64 sound = FALSE;

  return db != NULL && check_integrity (db, &sound, NULL) && sound;
}

/* A file that cannot be read by itself needs whatever log it has. */
static gboolean
log_seems_foreign (const char *path)
{
  g_autoptr (GError) error = NULL;
  TfStamps file;
  TfStamps log;

  if (tf_log_get_size (path) == 0 || !read_stamps (path, FALSE, &file, NULL))
    return FALSE;
  if (!read_stamps (path, TRUE, &log, &error))
    return !tf_sql_error_is (error, TF_DATABASE_ERROR_UNAVAILABLE);
  if (file.stamp != log.stamp && file.stamp != log.base)
    return TRUE;

  /* Files from release 1.0 have no stamp to tell them apart. */
  return file.stamp == 0 && !is_sound (path, TRUE) && is_sound (path, FALSE);
}

/* One look might fall just as another process folds its log in. */
static gboolean
log_is_foreign (const char *path)
{
  for (guint look = 0; look < 3; look++)
    if (!log_seems_foreign (path))
      return FALSE;

  return TRUE;
}

sqlite3 *
tf_database_open_to_read (const char *path, GError **error)
{
  return open_to_read (path, tf_log_get_size (path) > 0 && !log_is_foreign (path), error);
}

GBytes *
tf_database_to_bytes (sqlite3 *db)
{
  sqlite3_int64 size = 0;
  guchar *image = sqlite3_serialize (db, "main", &size, 0);

  if (image == NULL)
    g_error ("Out of memory");

  return g_bytes_new_with_free_func (image, (gsize) size, sqlite3_free, image);
}

/* The file appears whole or not at all, so an empty one is known to be damaged. */
static gboolean
create (const char *path, GError **error)
{
  g_autoptr (sqlite3) db = tf_database_open_scratch (":memory:", error);
  g_autoptr (GBytes) image = NULL;

  if (db == NULL || !tf_schema_create (db, NULL, error) || !tf_log_stamp (db, error))
    return FALSE;

  tf_log_remove (path);
  image = tf_database_to_bytes (db);
  return g_file_set_contents_full (path, g_bytes_get_data (image, NULL),
                                   (gssize) g_bytes_get_size (image),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

/* Left to itself, SQLite would open a protected file to read, and put a log beside it that stays
 * protected after the file no longer is. */
static gboolean
prepare_file (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0700) != 0 || g_access (folder, W_OK) != 0)
    return tf_sql_fail_with_errno (errno, error);
  if (g_access (path, W_OK) != 0)
    return errno == ENOENT ? create (path, error) : tf_sql_fail_with_errno (errno, error);

  if (log_is_foreign (path))
    tf_log_remove (path);
  return TRUE;
}

static sqlite3 *
open_to_write (const char *path, gboolean exclusive, GError **error)
{
  sqlite3 *db = open_connection (path, SQLITE_OPEN_READWRITE, exclusive ? EXCLUSIVE : "", error);

  if (db == NULL)
    return NULL;

  if (tf_schema_check (db, error) && tf_sql_run_script (db, CONFIGURATION, error)
      && tf_schema_migrate (db, error))
    return db;

  tf_database_abandon (db);
  return NULL;
}

sqlite3 *
tf_database_open (const char *path, gboolean *exclusive, GError **error)
{
  g_autoptr (GError) cause = NULL;
  sqlite3 *db = NULL;

  if (!prepare_file (path, error))
    return NULL;

  db = open_to_write (path, FALSE, &cause);
  *exclusive = tf_sql_error_is (cause, TF_DATABASE_ERROR_NO_SHARING);
  if (*exclusive)
    return open_to_write (path, TRUE, error);

  if (db == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return db;
}

gboolean
tf_database_copy (sqlite3 *from, sqlite3 *to, GError **error)
{
  sqlite3_backup *copying = sqlite3_backup_init (to, "main", from, "main");
  const int status = copying != NULL ? sqlite3_backup_step (copying, -1) : SQLITE_ERROR;

  sqlite3_backup_finish (copying);
  return status == SQLITE_DONE || tf_sql_fail (to, error);
}

sqlite3 *
tf_database_open_latest_to_read (const char *path, GError **error)
{
  g_autoptr (sqlite3) file = tf_database_open_to_read (path, error);
  g_autoptr (sqlite3) copy = NULL;

  if (file == NULL || !tf_schema_check (file, error))
    return NULL;

  /* This succeeds only if there is nothing to do. */
  if (tf_schema_migrate (file, NULL))
    return g_steal_pointer (&file);

  copy = tf_database_open_scratch (":memory:", error);
  return copy != NULL && tf_database_copy (file, copy, error) && tf_schema_migrate (copy, error)
             ? g_steal_pointer (&copy)
             : NULL;
}

static gboolean
has_every_column (sqlite3 *db, GError **error)
{
  g_autoptr (sqlite3) model = tf_database_open_scratch (":memory:", error);
  g_autoptr (GPtrArray) probe = g_ptr_array_new_with_free_func (g_free);

  return model != NULL && tf_schema_create (model, db, error)
         && tf_sql_rows (
             model,
             "SELECT group_concat(printf('SELECT %s FROM %s LIMIT 0', c.name, t.name), ';')"
             " FROM sqlite_schema AS t, pragma_table_info(t.name) AS c",
             NULL, tf_sql_take_text, probe, error)
         && tf_sql_run_script (db, g_ptr_array_index (probe, 0), error);
}

gboolean
tf_database_verify (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (sqlite3) db = tf_database_open_to_read (path, &cause);
  gint64 sound = FALSE;

  if (db != NULL) {
    tf_sql_set_cancellable (db, cancellable);
    if (tf_schema_check (db, &cause) && has_every_column (db, &cause))
      check_integrity (db, &sound, &cause);
  }

  if (cause == NULL || tf_sql_error_is (cause, TF_DATABASE_ERROR_REFUSED))
    return sound || tf_sql_fail_as_damaged (error);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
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
                     tf_log_get_size (sqlite3_db_filename (db, "main")) > 0, NULL);
  tf_sql_close (db);
}
