#include "tf-salvage.h"

#include "tf-database.h"
#include "tf-schema.h"

#include <glib/gstdio.h>

/* Each try to get past a bad page goes further than the last by this share of the way so far. */
#define STRIDE_SHARE 256

/* The copying of one table. */
typedef struct {
  sqlite3_stmt *forwards;
  sqlite3_stmt *backwards;
  sqlite3_stmt *insert;
  const TfProgress *progress;
  goffset file_size;
  /* In every table so far. */
  goffset bytes_read;
  /* Of the copy. Those of the source only end a scan. */
  GError *error;
} Walk;

static void
walk_clear (Walk *walk)
{
  g_clear_pointer (&walk->forwards, sqlite3_finalize);
  g_clear_pointer (&walk->backwards, sqlite3_finalize);
  g_clear_pointer (&walk->insert, sqlite3_finalize);
}

/* Copies the rows from one id to another, and returns whether it got there. It gives the last id
 * that it read, if any. */
static gboolean
scan (Walk *walk, sqlite3_stmt *rows, gint64 low, gint64 high, gint64 *last)
{
  int status = SQLITE_ERROR;

  sqlite3_bind_int64 (rows, 1, low);
  sqlite3_bind_int64 (rows, 2, high);

  while (walk->error == NULL && (status = sqlite3_step (rows)) == SQLITE_ROW) {
    const gint64 id = sqlite3_column_int64 (rows, 0);
    const int columns = sqlite3_column_count (rows);

    /* Rows that are out of order come from a bad page. */
    if (id < low || id > high || id == G_MAXINT64)
      break;
    if (rows == walk->forwards)
      low = id + 1;
    else
      high = id - 1;

    *last = id;
    if (tf_sql_insert_row (walk->insert, rows, &walk->error)) {
      walk->bytes_read += sqlite3_column_bytes (rows, columns - 1) + 4 * columns;
      tf_progress_report (walk->progress, (double) walk->bytes_read / (double) walk->file_size,
                          &walk->error);
    }
  }

  sqlite3_reset (rows);
  return status == SQLITE_DONE;
}

/* Reading stops at a bad page. So look ever further beyond it until a row can be read, and come
 * back to the page from that side. Returns whether there was no bad page. */
static gboolean
copy_rows (Walk *walk)
{
  gboolean sound = TRUE;
  gint64 next = 1;
  gint64 skip = 0;

  while (walk->error == NULL) {
    gint64 last = 0;
    const gboolean ended = scan (walk, walk->forwards, next + skip, G_MAXINT64, &last);

    if (skip > 0 && (ended || last != 0))
      scan (walk, walk->backwards, next, next + skip - 1, &(gint64){ 0 });
    if (ended)
      return sound;

    sound = FALSE;
    if (last != 0) {
      next = last + 1;
      skip = 0;
    }
    if (skip / STRIDE_SHARE + 1 > G_MAXINT64 - next - skip)
      break;
    skip += skip / STRIDE_SHARE + 1;
  }

  return FALSE;
}

/* Fails without an error if the source has no such table. */
static gboolean
begin_table (Walk *walk, sqlite3 *source, sqlite3 *copy, const char *table)
{
  g_autofree char *forwards =
      g_strdup_printf ("SELECT rowid, * FROM %s WHERE rowid BETWEEN ? AND ? ORDER BY rowid", table);
  g_autofree char *backwards = g_strconcat (forwards, " DESC", NULL);

  walk_clear (walk);
  return walk->error == NULL
         && sqlite3_prepare_v2 (source, forwards, -1, &walk->forwards, NULL) == SQLITE_OK
         && sqlite3_prepare_v2 (source, backwards, -1, &walk->backwards, NULL) == SQLITE_OK
         && (walk->insert = tf_sql_prepare_insert (copy, table, "DO NOTHING", &walk->error))
                != NULL;
}

/* Ids are times, with gaps of any length, so looking further can pass over a good page of games.
 * The turns say where to look. */
static void
copy_named_games (Walk *walk, sqlite3 *source, const TfSalvage *self)
{
  gint64 reached = 0;

  if (!begin_table (walk, source, self->db, "games"))
    return;

  for (guint i = 0; i < self->ids->len; i++) {
    const gint64 id = g_array_index (self->ids, gint64, i);
    const gint64 before = reached;

    if (id > reached) {
      scan (walk, walk->forwards, id, G_MAXINT64, &reached);
      scan (walk, walk->backwards, before + 1, id - 1, &(gint64){ 0 });
    }
  }
}

static int
compare_ids (const gint64 *a, const gint64 *b)
{
  return (*a > *b) - (*a < *b);
}

static gboolean
add_ids (TfSalvage *self, GError **error)
{
  guint kept = 0;

  if (!tf_sql_rows (self->db, "SELECT id FROM games UNION SELECT game FROM turns", NULL,
                    tf_sql_take_id, self->ids, error))
    return FALSE;

  g_array_sort (self->ids, (GCompareFunc) compare_ids);
  for (guint i = 0; i < self->ids->len; i++)
    if (kept == 0
        || g_array_index (self->ids, gint64, i) != g_array_index (self->ids, gint64, kept - 1))
      g_array_index (self->ids, gint64, kept++) = g_array_index (self->ids, gint64, i);
  g_array_set_size (self->ids, kept);
  return TRUE;
}

static gboolean
copy_tables (TfSalvage *self, sqlite3 *source, Walk *walk)
{
  g_autoptr (GPtrArray) tables = tf_schema_list_tables (self->db, &walk->error);

  for (guint i = 0; tables != NULL && i < tables->len; i++) {
    const char *table = g_ptr_array_index (tables, i);
    const gboolean sound = begin_table (walk, source, self->db, table) && copy_rows (walk);

    if (g_str_equal (table, "games"))
      self->complete = sound;
  }

  if (walk->error == NULL && !self->complete) {
    /* This reads the index, which may be sound where the table is not. */
    self->complete = tf_sql_rows (source, "SELECT DISTINCT game FROM turns", NULL, tf_sql_take_id,
                                  self->ids, NULL);
    if (add_ids (self, &walk->error))
      copy_named_games (walk, source, self);
  }

  walk_clear (walk);
  return walk->error == NULL && add_ids (self, &walk->error);
}

gboolean
tf_salvage_read (TfSalvage *self, const char *path, const TfProgress *progress, GError **error)
{
  Walk walk = { .progress = progress };
  g_autoptr (sqlite3) source = tf_database_open_to_read (path, &walk.error);
  GStatBuf status = { 0 };

  g_stat (path, &status);
  walk.file_size = MAX (status.st_size, 1);
  *self = (TfSalvage){ .ids = g_array_new (FALSE, FALSE, sizeof (gint64)) };

  if (source == NULL || !tf_schema_check (source, &walk.error)) {
    if (tf_sql_error_is (walk.error, TF_DATABASE_ERROR_REFUSED)) {
      g_clear_error (&walk.error);
      return tf_sql_fail_as_damaged (error);
    }
  } else if ((self->db = tf_database_open_scratch ("", &walk.error)) != NULL) {
    tf_sql_set_cancellable (source, progress->cancellable);
    tf_sql_set_cancellable (self->db, progress->cancellable);
    if (tf_schema_create (self->db, source, &walk.error)
        && tf_sql_run_script (self->db, "BEGIN", &walk.error)
        && tf_sql_end (self->db, copy_tables (self, source, &walk), &walk.error)
        && tf_schema_migrate (self->db, &walk.error))
      return tf_progress_report (progress, 1, error);
  }

  g_propagate_error (error, walk.error);
  return FALSE;
}

void
tf_salvage_clear (TfSalvage *self)
{
  g_clear_pointer (&self->db, tf_sql_close);
  g_clear_pointer (&self->ids, g_array_unref);
}
