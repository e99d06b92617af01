#include "tf-store.h"

#include "tf-database.h"
#include "tf-rescue.h"
#include "tf-writer.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* A change after a quiet spell is written at once. Those that follow it share a transaction. */
#define WRITE_PAUSE (20 * G_TIME_SPAN_MILLISECOND)
#define RETRY_PAUSE G_TIME_SPAN_SECOND

/* How often a long reading looks whether it is still wanted. */
#define STEPS_A_CHECK 2000

struct TfStore {
  char *path;
  TfWriteQueue *queue;
  GThread *writer;

  GRecMutex db_lock;
  sqlite3 *db;
  /* Why the file is left alone for the rest of the run, if it is. */
  GError *refusal;

  /* A lock of their own, so that the main loop never waits for the disk to read them. */
  GMutex news_lock;
  char *problem;
  char *notice;
  GSource *news;
};

static void
post_news (TfStore *self, char **field, const char *text)
{
  g_mutex_lock (&self->news_lock);
  if (g_strcmp0 (*field, text) != 0) {
    g_free (*field);
    *field = g_strdup (text);
    g_source_set_ready_time (self->news, 0);
  }
  g_mutex_unlock (&self->news_lock);
}

char *
tf_store_dup_problem (TfStore *self)
{
  char *problem = NULL;

  g_mutex_lock (&self->news_lock);
  problem = g_strdup (self->problem);
  g_mutex_unlock (&self->news_lock);
  return problem;
}

char *
tf_store_take_notice (TfStore *self)
{
  char *notice = NULL;

  g_mutex_lock (&self->news_lock);
  notice = g_steal_pointer (&self->notice);
  g_mutex_unlock (&self->news_lock);
  return notice;
}

static gboolean
open_database (TfStore *self, GError **error)
{
  if (self->db != NULL && tf_database_has_moved (self->db))
    g_clear_pointer (&self->db, tf_database_abandon);
  if (self->db == NULL)
    self->db = tf_database_open (self->path, error);

  return self->db != NULL;
}

static gboolean
replace_damaged_database (TfStore *self, GError **error)
{
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;
  g_autofree char *notice = NULL;

  g_clear_pointer (&self->db, tf_database_abandon);
  if ((aside = tf_rescue_set_aside (self->path, error)) == NULL)
    return FALSE;

  name = g_filename_display_name (aside);
  /* Translators: %s is the path of a file. */
  notice =
      g_strdup_printf (_ ("The library of games was damaged, and has been set aside as %s"), name);
  post_news (self, &self->notice, notice);
  tf_write_queue_make_due (self->queue);

  if (!open_database (self, error))
    return FALSE;

  tf_rescue_salvage (aside, self->db);
  return TRUE;
}

static gboolean
is_damage (const GError *error)
{
  return g_error_matches (error, TF_DATABASE_ERROR, TF_DATABASE_ERROR_DAMAGED);
}

/* Waiting does not mend a newer file, and each try at one that is damaged as soon as it is made
 * would set another aside. */
static gboolean
is_lasting (const GError *error)
{
  return is_damage (error) || g_error_matches (error, TF_DATABASE_ERROR, TF_DATABASE_ERROR_NEWER);
}

static gboolean
use_database (TfStore *self, TfReadFunc use, gpointer data, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (self->refusal != NULL) {
    g_propagate_error (error, g_error_copy (self->refusal));
    return FALSE;
  }

  if (open_database (self, &cause) && use (self->db, data, &cause))
    return TRUE;

  if (is_damage (cause)) {
    g_clear_error (&cause);
    if (replace_damaged_database (self, &cause) && use (self->db, data, &cause))
      return TRUE;
  }

  if (is_lasting (cause))
    self->refusal = g_error_copy (cause);

  /* After trouble, the next try starts afresh. */
  if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_clear_pointer (&self->db, sqlite3_close);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
flush (TfStore *self, GError **error)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->db_lock);
  g_autofree char *problem = NULL;
  GError *cause = NULL;

  if (tf_write_queue_is_due (self->queue)
      && !use_database (self, (TfReadFunc) tf_writer_write, self->queue, &cause)) {
    /* Translators: %s is the reason, such as "No space left on device". */
    problem = g_strdup_printf (_ ("Games are not being saved: %s"), cause->message);
    g_propagate_error (error, cause);
  }

  post_news (self, &self->problem, problem);
  return problem == NULL;
}

gboolean
tf_store_flush (TfStore *self)
{
  return flush (self, NULL);
}

static gpointer
run_writer (TfStore *self)
{
  GTimeSpan pause = 0;

  while (tf_write_queue_wait (self->queue, pause)) {
    g_autoptr (GError) error = NULL;

    pause = flush (self, &error) ? WRITE_PAUSE : RETRY_PAUSE;
    if (is_lasting (error))
      break;
  }

  return NULL;
}

static gboolean
dispatch_news (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time (source, -1);
  return callback (user_data);
}

TfStore *
tf_store_new (const char *folder, GSourceFunc on_news, gpointer user_data)
{
  static GSourceFuncs news_funcs = { .dispatch = dispatch_news };
  TfStore *self = g_new0 (TfStore, 1);

  self->path = g_build_filename (folder, "library.db", NULL);
  self->queue = tf_write_queue_new ();
  g_rec_mutex_init (&self->db_lock);
  g_mutex_init (&self->news_lock);

  self->news = g_source_new (&news_funcs, sizeof (GSource));
  g_source_set_callback (self->news, on_news, user_data, NULL);
  g_source_attach (self->news, g_main_context_get_thread_default ());

  self->writer = g_thread_new ("library", (GThreadFunc) run_writer, self);
  return self;
}

void
tf_store_close (TfStore *self)
{
  tf_write_queue_stop (self->queue);
  g_clear_pointer (&self->writer, g_thread_join);

  g_rec_mutex_lock (&self->db_lock);
  tf_store_flush (self);
  g_clear_pointer (&self->db, sqlite3_close);
  g_rec_mutex_unlock (&self->db_lock);
  g_source_destroy (self->news);
}

void
tf_store_free (TfStore *self)
{
  /* A task that was still reading may have opened it again. */
  sqlite3_close (self->db);
  g_source_unref (self->news);
  g_mutex_clear (&self->news_lock);
  g_rec_mutex_clear (&self->db_lock);
  tf_write_queue_free (self->queue);
  g_clear_error (&self->refusal);
  g_free (self->problem);
  g_free (self->notice);
  g_free (self->path);
  g_free (self);
}

TfWriteQueue *
tf_store_get_queue (TfStore *self)
{
  return self->queue;
}

typedef struct {
  TfReadFunc read;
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

  sqlite3_progress_handler (db, STEPS_A_CHECK, (int (*) (void *)) g_cancellable_is_cancelled,
                            reading->cancellable);
  read = reading->read (db, reading->result, error);
  sqlite3_progress_handler (db, 0, NULL, NULL);
  return tf_sql_end (db, read, error);
}

gboolean
tf_store_read (TfStore *self, TfReadFunc read, gpointer result, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->db_lock);
  g_autoptr (sqlite3) read_only = NULL;
  Reading reading = { read, result, cancellable };

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  tf_store_flush (self);

  /* Making the file is left to the writer, so that the first launch does not wait for the disk. */
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS)
      || use_database (self, (TfReadFunc) run_reading, &reading, NULL))
    return TRUE;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  read_only = tf_database_open_latest_to_read (self->path);
  return read_only == NULL || run_reading (read_only, &reading, error);
}

GArray *
tf_store_list (TfStore *self, GCancellable *cancellable, GError **error)
{
  /* Held throughout, so that no game passes from the queue to the database unseen. */
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->db_lock);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (TfSummary));

  if (!tf_store_read (self, (TfReadFunc) tf_game_table_list, rows, cancellable, error))
    return NULL;

  return tf_write_queue_merge (self->queue, rows);
}

static TfRecord *
load_from_database (TfStore *self, TfGameId id, TfLoading *loading, GError **error)
{
  g_autoptr (GByteArray) turns = g_byte_array_new ();
  TfPackedGame game = { .summary.id = id, .turns = turns };
  TfRecord *record = NULL;

  if (!tf_store_read (self, (TfReadFunc) tf_game_table_read, &game, loading->cancellable, error))
    return NULL;

  if (game.summary.rules != NULL && (record = tf_packed_game_replay (&game, loading)) != NULL)
    loading->identity = (TfIdentity){ id, game.revision, game.summary.played };
  else if (!g_cancellable_set_error_if_cancelled (loading->cancellable, error))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("That game is damaged or no longer in the library"));

  return record;
}

TfRecord *
tf_store_load (TfStore *self, TfGameId id, TfLoading *loading, GError **error)
{
  const TfStoredGame queued = tf_write_queue_copy_game (self->queue, id);

  if (queued.record == NULL)
    return load_from_database (self, id, loading, error);

  loading->identity = queued.identity;
  return queued.record;
}

TfRecord *
tf_store_resume (TfStore *self, TfGameId id, TfLoading *loading, GError **error)
{
  return id != tf_write_queue_get_current_id (self->queue)
             ? tf_store_load (self, id, loading, error)
             : NULL;
}
