#include "tf-store.h"

#include "tf-aside.h"
#include "tf-database.h"
#include "tf-log.h"
#include "tf-schema.h"
#include "tf-writer.h"

#include <glib/gi18n.h>

/* A change after a quiet spell is written at once. Those that follow it share a transaction. */
#define WRITE_PAUSE (20 * G_TIME_SPAN_MILLISECOND)
#define RETRY_PAUSE G_TIME_SPAN_SECOND

/* No move depends on the log for longer, as SQLite drops a damaged one without a word. */
#define FOLD_PAUSE (2 * G_TIME_SPAN_SECOND)

struct TfStore {
  char *path;
  TfWriteQueue *queue;
  TfNews *news;
  GThread *writer;

  GRecMutex lock;
  TfConnection *connection;
};

#define LOCK_UNTIL_RETURN(self)                                                                    \
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&(self)->lock)

TfConnection *
tf_store_lock (TfStore *self)
{
  g_rec_mutex_lock (&self->lock);
  return self->connection;
}

void
tf_store_unlock (TfStore *self)
{
  tf_connection_rest (self->connection);
  g_rec_mutex_unlock (&self->lock);
}

static gboolean
write_queue (TfStore *self, GError **error)
{
  TfWrite write = { tf_write_queue_begin_batch (self->queue), self->queue };
  const gboolean written =
      tf_connection_write (self->connection, (TfSqlFunc) tf_writer_write, &write, error);

  tf_write_queue_end_batch (self->queue, &write.batch, written);
  return written;
}

gboolean
tf_store_flush (TfStore *self, GError **error)
{
  LOCK_UNTIL_RETURN (self);
  g_autofree char *problem = NULL;
  GError *cause = NULL;

  if (tf_write_queue_is_due (self->queue) && !write_queue (self, &cause)) {
    /* Translators: %s is the reason, such as "No space left on device". */
    problem = g_strdup_printf (_ ("Games are not being saved: %s"), cause->message);
    g_propagate_error (error, cause);
  }

  tf_news_post_problem (self->news, problem);
  return problem == NULL;
}

gboolean
tf_store_write (TfStore *self, TfSqlFunc write, gpointer data, GError **error)
{
  LOCK_UNTIL_RETURN (self);

  return tf_store_flush (self, error) && tf_connection_write (self->connection, write, data, error);
}

static gboolean
fold (TfStore *self)
{
  return tf_connection_fold (self->connection, NULL) && tf_log_get_size (self->path) == 0;
}

static gpointer
run_writer (TfStore *self)
{
  GTimeSpan pause = 0;
  gint64 fold_at = 0;

  while (tf_write_queue_wait (self->queue, pause, fold_at)) {
    LOCK_UNTIL_RETURN (self);
    g_autoptr (GError) error = NULL;

    pause = tf_store_flush (self, &error) ? WRITE_PAUSE : RETRY_PAUSE;
    if (tf_connection_error_is_lasting (error))
      break;

    if (fold_at == 0)
      fold_at = g_get_monotonic_time () + FOLD_PAUSE;
    else if (g_get_monotonic_time () >= fold_at)
      fold_at = fold (self) ? 0 : g_get_monotonic_time () + FOLD_PAUSE;
  }

  return NULL;
}

/* They may be later than the automatic backup, and a file that is copied over leaves nothing. */
static void
set_spares_aside (TfStore *self)
{
  TfWrite write = { tf_write_queue_begin_spares (self->queue) };
  const gboolean any = write.batch.games->len > 0 || write.batch.edits->len > 0;
  g_autoptr (sqlite3) db = any ? tf_database_open_scratch (":memory:", NULL) : NULL;

  tf_write_queue_end_export (self->queue, &write.batch,
                             db != NULL && tf_schema_create (db, NULL, NULL)
                                 && tf_writer_write (db, &write, NULL)
                                 && tf_aside_add_replaced (self->path, db, NULL));
}

static void
on_loss (TfStore *self)
{
  set_spares_aside (self);
  /* The games in memory are stored whole, before any are merged in. */
  tf_write_queue_make_due (self->queue);
  if (tf_aside_find_pending (self->path, NULL))
    tf_news_post_recovery_due (self->news);
}

TfStore *
tf_store_new (const char *folder, TfNews *news)
{
  TfStore *self = g_new0 (TfStore, 1);

  self->path = g_build_filename (folder, "library.db", NULL);
  self->queue = tf_write_queue_new ();
  self->news = news;
  g_rec_mutex_init (&self->lock);
  self->connection = tf_connection_new (self->path, (TfConnectionFunc) on_loss, self);
  self->writer = g_thread_new ("library", (GThreadFunc) run_writer, self);
  return self;
}

void
tf_store_close (TfStore *self)
{
  tf_write_queue_stop (self->queue);
  g_clear_pointer (&self->writer, g_thread_join);

  tf_store_lock (self);
  tf_store_flush (self, NULL);
  tf_connection_close (self->connection);
  tf_store_unlock (self);
}

void
tf_store_free (TfStore *self)
{
  tf_connection_free (self->connection);
  g_rec_mutex_clear (&self->lock);
  tf_write_queue_free (self->queue);
  g_free (self->path);
  g_free (self);
}

const char *
tf_store_get_path (TfStore *self)
{
  return self->path;
}

TfWriteQueue *
tf_store_get_queue (TfStore *self)
{
  return self->queue;
}

TfNews *
tf_store_get_news (TfStore *self)
{
  return self->news;
}

typedef struct {
  TfSqlFunc read;
  gpointer result;
  GCancellable *cancellable;
} Reading;

/* In a transaction, so that another process cannot write between its statements. */
static gboolean
run_reading (sqlite3 *db, const Reading *reading, GError **error)
{
  gboolean read = FALSE;

  if (!tf_sql_run_script (db, "BEGIN", error))
    return FALSE;

  tf_sql_set_cancellable (db, reading->cancellable);
  read = reading->read (db, reading->result, error);
  tf_sql_set_cancellable (db, NULL);
  return tf_sql_end (db, read, error);
}

gboolean
tf_store_read (TfStore *self, TfSqlFunc read, gpointer result, GCancellable *cancellable,
               GError **error)
{
  LOCK_UNTIL_RETURN (self);
  g_autoptr (sqlite3) read_only = NULL;
  Reading reading = { read, result, cancellable };

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  tf_store_flush (self, NULL);

  /* Making the file is left to the writer, so that the first launch does not wait for the disk. */
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS)
      || tf_connection_use (self->connection, (TfSqlFunc) run_reading, &reading, NULL)) {
    tf_connection_rest (self->connection);
    return TRUE;
  }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  read_only = tf_database_open_latest_to_read (self->path, NULL);
  return read_only == NULL || run_reading (read_only, &reading, error);
}

GArray *
tf_store_list (TfStore *self, GCancellable *cancellable, GError **error)
{
  /* Held throughout, so that no game passes from the queue to the database unseen. */
  LOCK_UNTIL_RETURN (self);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (TfSummary));

  if (!tf_store_read (self, (TfSqlFunc) tf_game_table_list, rows, cancellable, error))
    return NULL;

  return tf_write_queue_merge (self->queue, rows);
}

static TfRecord *
replay (const TfPackedGame *game, TfLoading *loading, GError **error)
{
  TfRecord *record = NULL;

  if (game->summary.rules != NULL && (record = tf_packed_game_replay (game, loading)) != NULL)
    loading->identity = (TfIdentity){ game->summary.id, game->revision, game->summary.played };
  else if (!g_cancellable_set_error_if_cancelled (loading->cancellable, error))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("That game is damaged or no longer in the library"));

  return record;
}

static gboolean
read_game (TfStore *self, TfPackedGame *game, TfLoading *loading, GError **error)
{
  return tf_store_read (self, (TfSqlFunc) tf_game_table_read, game, loading->cancellable, error);
}

TfRecord *
tf_store_load (TfStore *self, TfGameId id, TfLoading *loading, GError **error)
{
  const TfStoredGame queued = tf_write_queue_copy_game (self->queue, id);
  g_auto (TfPackedGame) game = tf_packed_game_new (id);
  TfRecord *record = queued.record;

  if (record != NULL)
    loading->identity = queued.identity;
  else if (read_game (self, &game, loading, error))
    record = replay (&game, loading, error);

  if (record != NULL)
    tf_write_queue_apply_star (self->queue, id, tf_record_edit_info (record));
  return record;
}

TfRecord *
tf_store_resume (TfStore *self, TfGameId id, TfLoading *loading, GError **error)
{
  g_auto (TfPackedGame) stored = tf_packed_game_new (id);
  g_auto (TfStoredGame) ours = { 0 };

  if (id != tf_write_queue_get_current_id (self->queue))
    return tf_store_load (self, id, loading, error);

  if (!read_game (self, &stored, loading, NULL) || stored.summary.rules == NULL)
    return NULL;

  /* Copied after the reading, so that a move made meanwhile is not taken for being behind. */
  ours = tf_write_queue_copy_game (self->queue, id);
  return ours.record != NULL && stored.summary.length > tf_record_get_length (ours.record)
                 && tf_packed_game_count_shared (&stored, ours.record)
                        == tf_record_get_length (ours.record)
             ? replay (&stored, loading, error)
             : NULL;
}
