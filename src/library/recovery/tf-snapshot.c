#include "tf-snapshot.h"

#include "tf-aside.h"
#include "tf-database.h"
#include "tf-log.h"
#include "tf-schema.h"
#include "tf-writer.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* A larger library is copied less often, so that backups write about this much a minute at most. */
#define BYTES_A_MINUTE 1000000

TfScratchFile *
tf_scratch_file_new (GError **error)
{
  g_autoptr (GFileIOStream) stream = NULL;

  return g_file_new_tmp ("twofold-XXXXXX.db", &stream, error);
}

void
tf_scratch_file_free (TfScratchFile *self)
{
  g_file_delete (self, NULL, NULL);
  g_object_unref (self);
}

gboolean
tf_snapshot_is_library (TfStore *store, GFile *file)
{
  GStatBuf ours;
  GStatBuf theirs;

  return g_file_is_native (file) && g_stat (tf_store_get_path (store), &ours) == 0
         && g_stat (g_file_peek_path (file), &theirs) == 0 && ours.st_dev == theirs.st_dev
         && ours.st_ino == theirs.st_ino;
}

GTimeSpan
tf_snapshot_get_wait (TfStore *store)
{
  const char *path = tf_store_get_path (store);
  g_autofree char *backup_path = tf_aside_get_backup_path (path);
  GStatBuf library;
  GStatBuf backup;
  GTimeSpan interval = 0;
  GTimeSpan age = 0;

  if (g_stat (path, &library) != 0)
    return -1;
  if (g_stat (backup_path, &backup) != 0)
    return 0;

  interval = MAX (library.st_size / BYTES_A_MINUTE, 1) * G_TIME_SPAN_MINUTE;
  age = g_get_real_time () - backup.st_mtime * G_TIME_SPAN_SECOND;
  /* The clock has been set back. */
  if (age < 0)
    return 0;

  return library.st_mtime < backup.st_mtime && tf_log_get_size (path) == 0
             ? -1
             : MAX (interval - age, 0);
}

static gboolean
copy_library (TfStore *store, const char *path, const TfProgress *progress, GError **error)
{
  g_autoptr (sqlite3) copy = tf_database_open_scratch (path, error);
  gboolean going = copy != NULL && tf_sql_run_script (copy, TF_SMALL_CACHE, error);
  double done = 0;

  while (going && done < 1) {
    TfConnection *connection = tf_store_lock (store);

    /* The writer may not get the lock between two steps. */
    tf_store_flush (store, NULL);
    going = tf_connection_copy_some (connection, copy, &done, error)
            && tf_progress_report (progress, done, error);
    if (!going || done == 1)
      tf_connection_end_copy (connection);
    tf_store_unlock (store);
    g_thread_yield ();
  }

  return going;
}

static gboolean
verify_copy (TfStore *store, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (tf_database_verify (path, cancellable, &cause))
    return TRUE;

  if (tf_sql_error_is (cause, TF_DATABASE_ERROR_DAMAGED)) {
    tf_connection_verify (tf_store_lock (store));
    tf_store_unlock (store);
  }

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
tf_snapshot_renew_backup (TfStore *store, GCancellable *cancellable, GError **error)
{
  const char *path = tf_store_get_path (store);
  g_autofree char *partial = tf_aside_get_partial_path (path, "backup");
  g_autofree char *backup = tf_aside_get_backup_path (path);
  /* A recovery that is pending needs the last backup, and the copy lacks its games. */
  const gboolean renewed =
      copy_library (store, partial, &(TfProgress){ cancellable }, error)
      && verify_copy (store, partial, cancellable, error)
      && (tf_aside_find_pending (path, NULL) || tf_aside_finish_partial (partial, backup, error));

  g_unlink (partial);
  return renewed;
}

static gboolean
write_queued (sqlite3 *db, const TfBatch *batch, GError **error)
{
  const TfEdit purge = tf_game_table_purge_before (G_MAXINT64);
  g_autoptr (GVariant) values = g_variant_ref_sink (purge.values);

  return tf_sql_run_script (db, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; BEGIN", error)
         && tf_sql_end (db,
                        tf_writer_write (db, &(TfWrite){ *batch }, error)
                            && tf_sql_run (db, purge.sql, values, error),
                        error);
}

static gboolean
write_out (GInputStream *content, GFile *file, GCancellable *cancellable, GError **error)
{
  const gboolean existed = g_file_query_exists (file, NULL);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error));
  g_autoptr (GCancellable) discard = g_cancellable_new ();

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_splice (stream, content, G_OUTPUT_STREAM_SPLICE_NONE, cancellable, error) >= 0
      && g_output_stream_close (stream, cancellable, error))
    return TRUE;

  /* A stream that is closed in the usual way takes the old file's place. */
  g_cancellable_cancel (discard);
  g_output_stream_close (stream, discard, NULL);
  if (!existed)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}

static gboolean
check_target (TfStore *store, GFile *file, GError **error)
{
  if (!tf_snapshot_is_library (store, file))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("That file is the library of games itself"));
  return FALSE;
}

/* A library that cannot be opened for writing can still be backed up. */
static gboolean
copy_any_library (TfStore *store, const char *path, const TfProgress *progress, GError **error)
{
  g_autoptr (sqlite3) library = NULL;
  g_autoptr (sqlite3) copy = NULL;
  gboolean copied = FALSE;

  if (copy_library (store, path, progress, NULL))
    return TRUE;
  if (!tf_progress_report (progress, 0, error)
      || (copy = tf_database_open_scratch (path, error)) == NULL)
    return FALSE;
  if (!g_file_test (tf_store_get_path (store), G_FILE_TEST_EXISTS))
    return tf_schema_create (copy, NULL, error);

  tf_connection_close (tf_store_lock (store));
  library = tf_database_open_latest_to_read (tf_store_get_path (store), error);
  copied = library != NULL && tf_database_copy (library, copy, error);
  g_clear_pointer (&library, tf_sql_close);
  tf_store_unlock (store);
  return copied;
}

static gboolean
add_queued (const char *path, const TfBatch *batch, GError **error)
{
  g_autoptr (sqlite3) db = tf_database_open_scratch (path, error);

  return db != NULL && write_queued (db, batch, error);
}

gboolean
tf_snapshot_save_all (TfStore *store, GFile *file, const TfProgress *progress, GError **error)
{
  const TfProgress copying = tf_progress_part (progress, 0, 0.5);
  g_autoptr (TfScratchFile) scratch = NULL;
  g_autoptr (GFileInputStream) content = NULL;
  gboolean saved = FALSE;
  TfBatch batch;

  if (!check_target (store, file, error) || (scratch = tf_scratch_file_new (error)) == NULL)
    return FALSE;

  /* Taken first, so that no game passes from the queue to the database unseen. */
  batch = tf_write_queue_begin_export (tf_store_get_queue (store));
  saved = copy_any_library (store, g_file_peek_path (scratch), &copying, error)
          && verify_copy (store, g_file_peek_path (scratch), progress->cancellable, error)
          && add_queued (g_file_peek_path (scratch), &batch, error)
          && tf_progress_report (progress, 0.75, error)
          && (content = g_file_read (scratch, progress->cancellable, error)) != NULL
          && write_out (G_INPUT_STREAM (content), file, progress->cancellable, error);
  tf_write_queue_end_export (tf_store_get_queue (store), &batch, saved);
  return saved;
}

static GInputStream *
pack_queued (const TfBatch *batch, GError **error)
{
  g_autoptr (sqlite3) db = tf_database_open_scratch (":memory:", error);
  g_autoptr (GBytes) image = NULL;

  if (db == NULL || !tf_schema_create (db, NULL, error) || !write_queued (db, batch, error))
    return NULL;

  image = tf_database_to_bytes (db);
  return g_memory_input_stream_new_from_bytes (image);
}

/* A star needs its game, which only the library may have. */
static void
add_starred_games (TfStore *store, TfBatch *batch)
{
  g_autoptr (GArray) ids = tf_write_queue_list_unstored_stars (tf_store_get_queue (store));

  for (guint i = 0; i < ids->len; i++) {
    TfLoading loading = { 0 };
    TfRecord *record = tf_store_load (store, g_array_index (ids, TfGameId, i), &loading, NULL);
    const TfGameWrite write = { { loading.identity, record } };

    if (record != NULL)
      g_array_append_val (batch->games, write);
  }
}

gboolean
tf_snapshot_save_unsaved (TfStore *store, GFile *file, GCancellable *cancellable, GError **error)
{
  TfBatch batch = tf_write_queue_begin_export (tf_store_get_queue (store));
  g_autoptr (GInputStream) content = NULL;
  gboolean saved = FALSE;

  add_starred_games (store, &batch);
  saved = check_target (store, file, error) && (content = pack_queued (&batch, error)) != NULL
          && write_out (content, file, cancellable, error);
  tf_write_queue_end_export (tf_store_get_queue (store), &batch, saved);
  return saved;
}
