#include "tf-backlog.h"

/* How much of a game the database has: its revision, and so many turns that are still right. */
typedef struct {
  gint64 revision;
  guint turns;
} Progress;

typedef struct {
  TfStoredGame *game;
  Progress saved;
  /* What it will have if the open transaction commits. */
  Progress sent;
} Entry;

typedef struct {
  const char *sql;
  GVariant *values;
} Edit;

/* Only the writer removes entries and edits, so it can use those it has seen without the lock. */
struct TfBacklog {
  GMutex lock;
  GCond changed;
  GPtrArray *entries;
  Entry *current;
  GArray *edits;
  /* Whether a game is deleted, for each id deleted or restored in this run. */
  GHashTable *deletions;
  gint64 last_stamp;
  gboolean due;
  gboolean stopped;
};

static void
entry_free (Entry *entry)
{
  tf_stored_game_free (entry->game);
  g_free (entry);
}

static gboolean
entry_is_saved (const Entry *entry)
{
  return entry->saved.revision == entry->game->revision;
}

static void
edit_clear (Edit *edit)
{
  g_clear_pointer (&edit->values, g_variant_unref);
}

TfBacklog *
tf_backlog_new (void)
{
  TfBacklog *self = g_new0 (TfBacklog, 1);

  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  self->edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  g_array_set_clear_func (self->edits, (GDestroyNotify) edit_clear);
  self->deletions = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

void
tf_backlog_free (TfBacklog *self)
{
  g_hash_table_unref (self->deletions);
  g_array_unref (self->edits);
  g_ptr_array_unref (self->entries);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
  g_free (self);
}

#define LOCK_UNTIL_RETURN(self)                                                                    \
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&(self)->lock)

/* Ids and revisions come from the clock, so they need no database and differ between processes. */
static gint64
next_stamp (TfBacklog *self)
{
  const gint64 now = g_get_real_time ();

  self->last_stamp = MAX (self->last_stamp + 1, now);
  return self->last_stamp;
}

static void
mark_due (TfBacklog *self)
{
  if (!self->due)
    g_cond_signal (&self->changed);
  self->due = TRUE;
}

static Entry *
find_entry (TfBacklog *self, TfGameId id)
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = g_ptr_array_index (self->entries, i);

    if (entry->game->summary.id == id)
      return entry;
  }

  return NULL;
}

static void
add_edit (TfBacklog *self, const char *sql, GVariant *values)
{
  const Edit edit = { sql, values != NULL ? g_variant_ref_sink (values) : NULL };

  g_array_append_val (self->edits, edit);
  mark_due (self);
}

static void
set_deleted (TfBacklog *self, TfGameId id, gboolean deleted)
{
  g_hash_table_insert (self->deletions, g_memdup2 (&id, sizeof id), GINT_TO_POINTER (deleted));
  add_edit (self, "UPDATE games SET deleted = ?2 WHERE id = ?1 AND deleted != ?2",
            g_variant_new ("(xb)", id, deleted));
}

void
tf_backlog_begin_game (TfBacklog *self, TfStoredGame *game)
{
  LOCK_UNTIL_RETURN (self);
  Entry *entry = find_entry (self, game->summary.id);

  if (entry != NULL) {
    tf_stored_game_free (game);
  } else {
    entry = g_new0 (Entry, 1);
    entry->game = game;
    if (game->summary.id != 0)
      entry->saved = (Progress){ game->revision, game->summary.length };
    else
      game->summary.id = game->revision = next_stamp (self);
    g_ptr_array_add (self->entries, entry);
  }

  /* No list shows a game without a move, so nothing could lead back to it in a later run. */
  if (self->current != NULL && self->current->game->summary.length == 0)
    set_deleted (self, self->current->game->summary.id, TRUE);

  self->current = entry;
  set_deleted (self, entry->game->summary.id, FALSE);
}

TfGameId
tf_backlog_get_current_id (TfBacklog *self)
{
  LOCK_UNTIL_RETURN (self);

  return self->current->game->summary.id;
}

guint64
tf_backlog_add_move (TfBacklog *self, const TfRecord *record)
{
  LOCK_UNTIL_RETURN (self);
  Entry *entry = self->current;
  const guint kept = tf_record_get_length (record) - 1;

  tf_stored_game_add_move (entry->game, record);
  entry->game->revision = next_stamp (self);
  entry->saved.turns = MIN (entry->saved.turns, kept);
  entry->sent.turns = MIN (entry->sent.turns, kept);
  mark_due (self);
  return entry->game->record_score;
}

void
tf_backlog_update_game (TfBacklog *self, const TfRecord *record)
{
  LOCK_UNTIL_RETURN (self);

  tf_stored_game_update (self->current->game, record);
  self->current->game->revision = next_stamp (self);
  mark_due (self);
}

void
tf_backlog_set_deleted (TfBacklog *self, TfGameId id, gboolean deleted)
{
  LOCK_UNTIL_RETURN (self);

  set_deleted (self, id, deleted);
}

void
tf_backlog_add_edit (TfBacklog *self, const char *sql, GVariant *values)
{
  LOCK_UNTIL_RETURN (self);

  add_edit (self, sql, values);
}

TfStoredGame *
tf_backlog_copy_game (TfBacklog *self, TfGameId id)
{
  LOCK_UNTIL_RETURN (self);
  const Entry *entry = find_entry (self, id);

  return entry != NULL ? tf_stored_game_copy_from (entry->game, 0) : NULL;
}

static void
list_if_shown (TfBacklog *self, const TfSummary *summary, gboolean deleted, GArray *summaries)
{
  gpointer latest = NULL;

  if (g_hash_table_lookup_extended (self->deletions, &summary->id, NULL, &latest))
    deleted = GPOINTER_TO_INT (latest);
  if (!deleted && summary->length > 0)
    g_array_append_vals (summaries, summary, 1);
}

GArray *
tf_backlog_merge (TfBacklog *self, const GArray *rows)
{
  LOCK_UNTIL_RETURN (self);
  GArray *summaries = g_array_sized_new (FALSE, FALSE, sizeof (TfSummary), rows->len);
  g_autoptr (GHashTable) unlisted = g_hash_table_new (g_int64_hash, g_int64_equal);
  GHashTableIter iter;
  const Entry *entry = NULL;

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *held = g_ptr_array_index (self->entries, i);

    g_hash_table_insert (unlisted, &held->game->summary.id, held);
  }

  for (guint i = 0; i < rows->len; i++) {
    const TfGameRow *row = &g_array_index (rows, TfGameRow, i);

    entry = g_hash_table_lookup (unlisted, &row->summary.id);
    if (entry == NULL || entry_is_saved (entry)) {
      g_hash_table_remove (unlisted, &row->summary.id);
      list_if_shown (self, &row->summary, row->deleted, summaries);
    }
  }

  g_hash_table_iter_init (&iter, unlisted);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    list_if_shown (self, &entry->game->summary, FALSE, summaries);

  return summaries;
}

/* Returns what to write of a game, given its revision in the database: NULL if nothing. */
static TfStoredGame *
take_changes (TfBacklog *self, Entry *entry, gint64 stored_revision, guint *first_turn)
{
  LOCK_UNTIL_RETURN (self);

  if (stored_revision == 0) {
    entry->saved = (Progress){ 0 };
  } else if (stored_revision != entry->saved.revision && !entry_is_saved (entry)) {
    /* Another process has gone on with this game too. Both are kept: ours becomes a new one. */
    entry->game->summary.id = next_stamp (self);
    entry->saved = (Progress){ 0 };
  }

  entry->sent = (Progress){ entry->game->revision, entry->game->summary.length };
  *first_turn = entry->saved.turns - entry->saved.turns % TF_TURNS_PER_PART;
  return entry_is_saved (entry) ? NULL : tf_stored_game_copy_from (entry->game, *first_turn);
}

static gboolean
write_entry (TfBacklog *self, Entry *entry, sqlite3 *db, GError **error)
{
  g_autoptr (TfStoredGame) changes = NULL;
  gint64 stored_revision = 0;
  guint first_turn = 0;

  if (!tf_query_number (db, "SELECT revision FROM games WHERE id = ?",
                        g_variant_new ("(x)", entry->game->summary.id), &stored_revision, error))
    return FALSE;

  changes = take_changes (self, entry, stored_revision, &first_turn);
  return changes == NULL || tf_game_table_write (db, changes, first_turn, error);
}

/* The entries and edits that there were when a write began. */
typedef struct {
  GPtrArray *entries;
  GArray *edits;
  const Entry *current;
} Batch;

static Batch
begin_batch (TfBacklog *self)
{
  LOCK_UNTIL_RETURN (self);
  const Batch batch = { g_ptr_array_new (), g_array_new (FALSE, FALSE, sizeof (Edit)),
                        self->current };

  g_ptr_array_extend (batch.entries, self->entries, NULL, NULL);
  g_array_append_vals (batch.edits, self->edits->data, self->edits->len);
  self->due = FALSE;
  return batch;
}

static gboolean
write_batch (TfBacklog *self, const Batch *batch, sqlite3 *db, GError **error)
{
  for (guint i = 0; i < batch->entries->len; i++)
    if (!write_entry (self, g_ptr_array_index (batch->entries, i), db, error))
      return FALSE;

  for (guint i = 0; i < batch->edits->len; i++) {
    const Edit *edit = &g_array_index (batch->edits, Edit, i);

    if (!tf_query_run (db, edit->sql, edit->values, error))
      return FALSE;
  }

  return batch->current == NULL
         || tf_query_run (db,
                          "INSERT INTO settings VALUES ('current-game', ?1)"
                          " ON CONFLICT DO UPDATE SET value = ?1 WHERE value != ?1",
                          g_variant_new ("(x)", batch->current->game->summary.id), error);
}

static void
forget_batch (TfBacklog *self, const Batch *batch)
{
  LOCK_UNTIL_RETURN (self);

  g_array_remove_range (self->edits, 0, batch->edits->len);

  for (guint i = batch->entries->len; i-- > 0;) {
    Entry *entry = g_ptr_array_index (self->entries, i);

    entry->saved = entry->sent;
    if (entry != self->current && entry_is_saved (entry))
      g_ptr_array_remove_index (self->entries, i);
  }
}

gboolean
tf_backlog_write (TfBacklog *self, sqlite3 *db, GError **error)
{
  const Batch batch = begin_batch (self);
  const gboolean written = tf_query_run_script (db, "BEGIN IMMEDIATE", error)
                           && tf_query_end (db, write_batch (self, &batch, db, error), error);

  if (written)
    forget_batch (self, &batch);
  else
    tf_backlog_make_due (self);

  g_ptr_array_unref (batch.entries);
  g_array_unref (batch.edits);
  return written;
}

gboolean
tf_backlog_is_due (TfBacklog *self)
{
  LOCK_UNTIL_RETURN (self);

  return self->due;
}

void
tf_backlog_make_due (TfBacklog *self)
{
  LOCK_UNTIL_RETURN (self);

  mark_due (self);
}

gboolean
tf_backlog_wait (TfBacklog *self, GTimeSpan pause)
{
  LOCK_UNTIL_RETURN (self);
  const gint64 end = g_get_monotonic_time () + pause;

  while (!self->stopped && g_get_monotonic_time () < end)
    g_cond_wait_until (&self->changed, &self->lock, end);
  while (!self->stopped && !self->due)
    g_cond_wait (&self->changed, &self->lock);

  return !self->stopped;
}

void
tf_backlog_stop (TfBacklog *self)
{
  LOCK_UNTIL_RETURN (self);

  self->stopped = TRUE;
  g_cond_signal (&self->changed);
}
