#include "tf-store.h"

#include "tf-database.h"
#include "tf-rescue.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* A change after a quiet spell is written at once. Those that follow it share a transaction. */
#define WRITE_PAUSE (20 * G_TIME_SPAN_MILLISECOND)
#define RETRY_PAUSE G_TIME_SPAN_SECOND

struct TfStore {
  char *path;
  TfBacklog *backlog;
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
  tf_backlog_make_due (self->backlog);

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

  /* The next try starts afresh. */
  g_clear_pointer (&self->db, sqlite3_close);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
write_backlog (sqlite3 *db, TfBacklog *backlog, GError **error)
{
  return tf_backlog_write (backlog, db, error);
}

static gboolean
flush (TfStore *self, GError **error)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->db_lock);
  g_autofree char *problem = NULL;
  GError *cause = NULL;

  if (tf_backlog_is_due (self->backlog)
      && !use_database (self, (TfReadFunc) write_backlog, self->backlog, &cause)) {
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

  while (tf_backlog_wait (self->backlog, pause)) {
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
  self->backlog = tf_backlog_new ();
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
  tf_backlog_stop (self->backlog);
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
  tf_backlog_free (self->backlog);
  g_clear_error (&self->refusal);
  g_free (self->problem);
  g_free (self->notice);
  g_free (self->path);
  g_free (self);
}

TfBacklog *
tf_store_get_backlog (TfStore *self)
{
  return self->backlog;
}

typedef struct {
  TfReadFunc read;
  gpointer result;
} Reading;

/* In a transaction, so that another process cannot write between its statements. */
static gboolean
run_reading (sqlite3 *db, const Reading *reading, GError **error)
{
  return tf_query_run_script (db, "BEGIN", error)
         && tf_query_end (db, reading->read (db, reading->result, error), error);
}

gboolean
tf_store_read (TfStore *self, TfReadFunc read, gpointer result, GError **error)
{
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->db_lock);
  g_autoptr (sqlite3) read_only = NULL;
  Reading reading = { read, result };

  tf_store_flush (self);

  /* Making the file is left to the writer, so that the first launch does not wait for the disk. */
  if (!g_file_test (self->path, G_FILE_TEST_EXISTS)
      || use_database (self, (TfReadFunc) run_reading, &reading, NULL))
    return TRUE;

  read_only = tf_database_open_latest_to_read (self->path);
  return read_only == NULL || run_reading (read_only, &reading, error);
}

GArray *
tf_store_list (TfStore *self, GError **error)
{
  /* Held throughout, so that no game passes from the backlog to the database unseen. */
  g_autoptr (GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new (&self->db_lock);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (TfGameRow));

  if (!tf_store_read (self, (TfReadFunc) tf_game_table_list, rows, error))
    return NULL;

  return tf_backlog_merge (self->backlog, rows);
}

TfRecord *
tf_store_load (TfStore *self, TfGameId id, TfStoredGame **stored, GError **error)
{
  g_autoptr (TfStoredGame) game = tf_backlog_copy_game (self->backlog, id);
  TfRecord *record = NULL;

  if (game == NULL) {
    game = tf_stored_game_new_empty ();
    game->summary.id = id;
    if (!tf_store_read (self, (TfReadFunc) tf_game_table_read, game, error))
      return NULL;
  }

  if (game->summary.rules == NULL || (record = tf_stored_game_to_record (game)) == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("That game is damaged or no longer in the library"));
  else if (stored != NULL)
    *stored = g_steal_pointer (&game);

  return record;
}
