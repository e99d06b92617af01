#include "tf-connection.h"

#include "tf-aside.h"
#include "tf-database.h"
#include "tf-log.h"
#include "tf-small-tables.h"

#include <glib/gstdio.h>

#define PAGES_A_STEP 256
#define LARGEST_LOG 4000000

struct TfConnection {
  char *path;
  TfConnectionFunc on_loss;
  gpointer user_data;

  sqlite3 *db;
  gboolean exclusive;
  /* The file as we last left it. */
  GStatBuf status;
  gint64 writer_id;
  /* Any later state of the file has this too. Until we write, it is that of an earlier run. */
  TfSignature signature;

  /* A statement was refused, and the file was found sound. */
  gboolean verified;
  /* Why the file is left alone for the rest of the run, if it is. */
  GError *refusal;

  sqlite3_backup *copying;
  int pages_a_step;
};

TfConnection *
tf_connection_new (const char *path, TfConnectionFunc on_loss, gpointer user_data)
{
  TfConnection *self = g_new (TfConnection, 1);

  *self = (TfConnection){ g_strdup (path), on_loss, user_data,
                          .writer_id = (gint64) (tf_chance_fresh_seed () >> 1) };
  return self;
}

void
tf_connection_free (TfConnection *self)
{
  tf_connection_close (self);
  g_clear_error (&self->refusal);
  g_free (self->path);
  g_free (self);
}

void
tf_connection_end_copy (TfConnection *self)
{
  sqlite3_backup_finish (g_steal_pointer (&self->copying));
}

static void
abandon (TfConnection *self)
{
  tf_connection_end_copy (self);
  g_clear_pointer (&self->db, tf_database_abandon);
}

void
tf_connection_close (TfConnection *self)
{
  if (self->db != NULL && tf_aside_has_changed (self->path, &self->status))
    abandon (self);

  tf_connection_end_copy (self);
  g_clear_pointer (&self->db, tf_sql_close);
}

static void
report_loss (TfConnection *self)
{
  self->signature.stamp = 0;
  self->on_loss (self->user_data);
}

/* The connection still reads the file that has lost its name. */
static gboolean
keep_replaced_file (TfConnection *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  tf_connection_end_copy (self);
  if (!tf_aside_add_replaced (self->path, self->db, &cause)) {
    if (!tf_sql_error_is (cause, TF_DATABASE_ERROR_DAMAGED)) {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
    tf_aside_add_missing (self->path, NULL);
  }

  abandon (self);
  report_loss (self);
  return TRUE;
}

static gboolean
note_missing (TfConnection *self, GError **error)
{
  if (!tf_aside_add_missing (self->path, error))
    return FALSE;

  report_loss (self);
  return TRUE;
}

static gboolean
open_file (TfConnection *self, GError **error)
{
  gboolean known = FALSE;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS) && !tf_aside_find_pending (self->path, NULL)
      && !note_missing (self, error))
    return FALSE;

  self->db = tf_database_open (self->path, &self->exclusive, error);
  g_stat (self->path, &self->status);

  if (self->db == NULL)
    return FALSE;
  if (self->signature.stamp == 0)
    return tf_writer_table_read_latest (self->db, &self->signature, error);

  return tf_writer_table_has (self->db, &self->signature, &known, error)
         && (known || note_missing (self, error));
}

static gboolean
ensure_open (TfConnection *self, GError **error)
{
  if (self->db != NULL && tf_database_has_moved (self->db) && !keep_replaced_file (self, error))
    return FALSE;

  /* By another copy of the program, or with another file. Opening it again tells which. */
  if (self->db != NULL && tf_aside_has_changed (self->path, &self->status))
    abandon (self);

  return self->db != NULL || open_file (self, error);
}

static gboolean
set_aside (TfConnection *self, GError **error)
{
  abandon (self);
  if (!tf_aside_add_damaged (self->path, error))
    return FALSE;

  report_loss (self);
  return TRUE;
}

static gboolean
is_damaged (TfConnection *self)
{
  g_autoptr (GError) error = NULL;

  abandon (self);
  self->verified = tf_database_verify (self->path, NULL, &error);
  return tf_sql_error_is (error, TF_DATABASE_ERROR_DAMAGED);
}

void
tf_connection_verify (TfConnection *self)
{
  if (ensure_open (self, NULL) && is_damaged (self))
    set_aside (self, NULL);
}

/* Waiting does not mend a newer file, and each try at one that is damaged as soon as it is made
 * would set another aside. */
gboolean
tf_connection_error_is_lasting (const GError *error)
{
  return tf_sql_error_is (error, TF_DATABASE_ERROR_DAMAGED)
         || tf_sql_error_is (error, TF_DATABASE_ERROR_NEWER);
}

gboolean
tf_connection_use (TfConnection *self, TfSqlFunc use, gpointer data, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (self->refusal != NULL) {
    g_propagate_error (error, g_error_copy (self->refusal));
    return FALSE;
  }

  if (ensure_open (self, &cause) && use (self->db, data, &cause)) {
    self->verified = FALSE;
    return TRUE;
  }

  if (tf_sql_error_is (cause, TF_DATABASE_ERROR_DAMAGED)
      || (tf_sql_error_is (cause, TF_DATABASE_ERROR_REFUSED) && !self->verified
          && is_damaged (self))) {
    g_clear_error (&cause);
    if (set_aside (self, &cause) && ensure_open (self, &cause) && use (self->db, data, &cause))
      return TRUE;
  }

  if (tf_connection_error_is_lasting (cause))
    self->refusal = g_error_copy (cause);

  /* After trouble the next try starts afresh, unless this is the last hold on a replaced file. */
  if (!g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED) && self->db != NULL
      && !tf_database_has_moved (self->db))
    tf_connection_close (self);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
fold (sqlite3 *db, TfConnection *self, GError **error)
{
  const gboolean folded = tf_log_fold (db, error);

  g_stat (self->path, &self->status);
  return folded;
}

void
tf_connection_rest (TfConnection *self)
{
  if (self->exclusive && self->db != NULL && self->copying == NULL
      && tf_log_get_size (self->path) == 0 && !tf_database_has_moved (self->db))
    tf_connection_close (self);
}

gboolean
tf_connection_fold (TfConnection *self, GError **error)
{
  if (!tf_connection_use (self, (TfSqlFunc) fold, self, error))
    return FALSE;

  tf_connection_rest (self);
  return TRUE;
}

typedef struct {
  TfConnection *connection;
  TfSqlFunc write;
  gpointer data;
} Writing;

static gboolean
run_writing (sqlite3 *db, const Writing *writing, GError **error)
{
  TfConnection *self = writing->connection;
  TfSignature signature = { self->writer_id, g_get_real_time () };
  const gint64 changes = sqlite3_total_changes64 (db);
  gboolean begins_log = FALSE;
  gboolean written = FALSE;

  if (!tf_sql_run_script (db, "BEGIN IMMEDIATE", error))
    return FALSE;

  begins_log = tf_log_get_size (self->path) == 0;
  written = writing->write (db, writing->data, error);
  if (written
      && (self->signature.stamp == 0
          || (sqlite3_total_changes64 (db) != changes
              && (begins_log || self->signature.id != self->writer_id))))
    written =
        (!begins_log || tf_log_stamp (db, error)) && tf_writer_table_sign (db, &signature, error);
  else
    signature = self->signature;

  if (!tf_sql_end (db, written, error))
    return FALSE;

  self->signature = signature;
  if (tf_log_get_size (self->path) > LARGEST_LOG)
    fold (db, self, NULL);
  return TRUE;
}

gboolean
tf_connection_write (TfConnection *self, TfSqlFunc write, gpointer data, GError **error)
{
  return tf_connection_use (self, (TfSqlFunc) run_writing, &(Writing){ self, write, data }, error);
}

static gboolean
do_nothing (sqlite3 *db, gpointer unused, GError **error)
{
  return TRUE;
}

gboolean
tf_connection_copy_some (TfConnection *self, sqlite3 *to, double *done, GError **error)
{
  int left = 0;
  int status = SQLITE_OK;

  if (!tf_connection_use (self, do_nothing, NULL, error))
    return FALSE;

  if (self->copying == NULL
      && (self->copying = sqlite3_backup_init (to, "main", self->db, "main")) == NULL)
    return tf_sql_fail (to, error);

  /* Another process's commit starts the copy again, so longer steps must outrun it. */
  left = sqlite3_backup_remaining (self->copying);
  self->pages_a_step = MAX (self->pages_a_step, PAGES_A_STEP);
  status = sqlite3_backup_step (self->copying, self->pages_a_step);
  if (status != SQLITE_OK && status != SQLITE_DONE) {
    tf_connection_end_copy (self);
    return tf_sql_fail (to, error);
  }

  if (left > 0 && sqlite3_backup_remaining (self->copying) >= left)
    self->pages_a_step = MIN (self->pages_a_step, G_MAXINT / 2) * 2;
  *done = status == SQLITE_DONE ? 1
                                : 1
                                      - (double) MAX (1, sqlite3_backup_remaining (self->copying))
                                            / MAX (1, sqlite3_backup_pagecount (self->copying));
  return TRUE;
}
