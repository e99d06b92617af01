#include "tf-write-queue.h"

#include "tf-deletions.h"

/* How much of a game the database has: its revision, and so many turns that are still right. */
typedef struct {
  gint64 revision;
  guint turns;
} Progress;

typedef struct {
  TfStoredGame game;
  Progress saved;
  /* What it will have if the open transaction commits. */
  Progress sent;
} Entry;

/* Entries and edits are removed only as a batch ends, so those in a batch keep their places. */
struct TfWriteQueue {
  GMutex lock;
  GCond changed;
  GPtrArray *entries;
  Entry *current;
  GArray *edits;
  TfDeletions *deletions;
  gint64 last_stamp;
  /* Changes up to this one have been saved somewhere else. */
  gint64 exported_stamp;
  gboolean due;
  /* A batch has been written since the writer last woke, perhaps by another thread. */
  gboolean written;
  gboolean stopped;
};

static void
entry_free (Entry *entry)
{
  tf_stored_game_clear (&entry->game);
  g_free (entry);
}

static gboolean
entry_is_saved (const Entry *entry)
{
  return entry->saved.revision == entry->game.identity.revision;
}

static void
edit_clear (TfEdit *edit)
{
  g_clear_pointer (&edit->values, g_variant_unref);
}

TfWriteQueue *
tf_write_queue_new (void)
{
  TfWriteQueue *self = g_new0 (TfWriteQueue, 1);

  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  self->edits = g_array_new (FALSE, FALSE, sizeof (TfEdit));
  g_array_set_clear_func (self->edits, (GDestroyNotify) edit_clear);
  self->deletions = tf_deletions_new ();
  return self;
}

void
tf_write_queue_free (TfWriteQueue *self)
{
  tf_deletions_free (self->deletions);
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
next_stamp (TfWriteQueue *self)
{
  const gint64 now = g_get_real_time ();

  self->last_stamp = MAX (self->last_stamp + 1, now);
  return self->last_stamp;
}

static void
mark_due (TfWriteQueue *self)
{
  if (!self->due)
    g_cond_signal (&self->changed);
  self->due = TRUE;
}

/* An earlier entry with the same id is a state of the game that another has overtaken. */
static Entry *
find_entry (TfWriteQueue *self, TfGameId id)
{
  for (guint i = self->entries->len; i-- > 0;) {
    Entry *entry = g_ptr_array_index (self->entries, i);

    if (entry->game.identity.id == id)
      return entry;
  }

  return NULL;
}

static void
add_edit (TfWriteQueue *self, TfEdit edit)
{
  edit.values = g_variant_ref_sink (edit.values != NULL ? edit.values : g_variant_new ("()"));
  g_array_append_val (self->edits, edit);
  mark_due (self);
}

static void
mark_game (TfGameId id, gboolean gone, TfWriteQueue *self)
{
  add_edit (self, tf_game_table_mark_deleted (id, gone));
}

static void
set_fate (TfWriteQueue *self, TfGameId id, TfFate fate)
{
  tf_deletions_set (self->deletions, id, fate);
  mark_game (id, fate != TF_FATE_KEPT, self);
}

static Entry *
add_entry (TfWriteQueue *self, const TfRecord *record, const TfIdentity *identity)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->game = (TfStoredGame){ *identity, tf_record_copy (record) };
  if (identity->id != 0) {
    entry->saved = (Progress){ identity->revision, tf_record_get_length (record) };
  } else {
    const gint64 stamp = next_stamp (self);

    entry->game.identity = (TfIdentity){ stamp, stamp, stamp / G_USEC_PER_SEC };
  }

  g_ptr_array_add (self->entries, entry);
  return entry;
}

void
tf_write_queue_begin_game (TfWriteQueue *self, const TfRecord *record, const TfIdentity *identity)
{
  LOCK_UNTIL_RETURN (self);
  Entry *entry = find_entry (self, identity->id);

  /* No list shows an untouched game, so nothing could lead back to it in a later run. */
  if (self->current != NULL && tf_record_is_untouched (self->current->game.record))
    set_fate (self, self->current->game.identity.id, TF_FATE_DROPPED);

  self->current = entry != NULL && entry->game.identity.revision == identity->revision
                      ? entry
                      : add_entry (self, record, identity);
  set_fate (self, self->current->game.identity.id, TF_FATE_KEPT);
}

TfGameId
tf_write_queue_get_current_id (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  return self->current != NULL ? self->current->game.identity.id : 0;
}

static void
update_game (TfWriteQueue *self, const TfRecord *record)
{
  TfStoredGame *game = &self->current->game;

  tf_record_free (game->record);
  game->record = tf_record_copy (record);
  game->identity.revision = next_stamp (self);
  mark_due (self);
}

void
tf_write_queue_add_move (TfWriteQueue *self, const TfRecord *record)
{
  LOCK_UNTIL_RETURN (self);
  Entry *entry = self->current;
  const guint kept = tf_record_get_length (record) - 1;

  if (tf_record_get_length (entry->game.record) > kept + TF_FEW_MOVES) {
    g_autoptr (TfRecord) line = tf_record_copy_line (entry->game.record);

    add_entry (self, line, &(TfIdentity){ 0 })->game.identity.played = entry->game.identity.played;
  }

  update_game (self, record);
  entry->game.identity.played = g_get_real_time () / G_USEC_PER_SEC;
  entry->saved.turns = MIN (entry->saved.turns, kept);
  entry->sent.turns = MIN (entry->sent.turns, kept);
}

void
tf_write_queue_update_game (TfWriteQueue *self, const TfRecord *record)
{
  LOCK_UNTIL_RETURN (self);

  update_game (self, record);
}

void
tf_write_queue_set_deleted (TfWriteQueue *self, TfGameId id, gboolean deleted)
{
  LOCK_UNTIL_RETURN (self);

  set_fate (self, id, deleted ? TF_FATE_DELETED : TF_FATE_KEPT);
}

TfGameId
tf_write_queue_get_latest_deleted (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  return tf_deletions_get_latest (self->deletions);
}

void
tf_write_queue_repeat_deletions (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  tf_deletions_foreach (self->deletions, (TfFateFunc) mark_game, self);
}

static void
purge_game (TfGameId id, gboolean gone, TfWriteQueue *self)
{
  if (gone)
    add_edit (self, tf_game_table_purge (id));
}

void
tf_write_queue_purge (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  tf_deletions_foreach (self->deletions, (TfFateFunc) purge_game, self);
  add_edit (self, tf_game_table_purge_before (g_get_real_time () - TF_LONGEST_RUN));
}

void
tf_write_queue_add_edit (TfWriteQueue *self, TfEdit edit)
{
  LOCK_UNTIL_RETURN (self);

  add_edit (self, edit);
}

TfStoredGame
tf_write_queue_copy_game (TfWriteQueue *self, TfGameId id)
{
  LOCK_UNTIL_RETURN (self);
  const Entry *entry = find_entry (self, id);

  return entry != NULL ? tf_stored_game_copy (&entry->game) : (TfStoredGame){ 0 };
}

static void
list_game (TfWriteQueue *self, TfSummary summary, GArray *summaries)
{
  summary.deleted = tf_deletions_is_gone (self->deletions, summary.id, summary.deleted);
  g_array_append_val (summaries, summary);
}

GArray *
tf_write_queue_merge (TfWriteQueue *self, const GArray *rows)
{
  LOCK_UNTIL_RETURN (self);
  GArray *summaries = g_array_sized_new (FALSE, FALSE, sizeof (TfSummary), rows->len);
  g_autoptr (GHashTable) unlisted = g_hash_table_new (g_int64_hash, g_int64_equal);
  GHashTableIter iter;
  const Entry *entry = NULL;

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *held = g_ptr_array_index (self->entries, i);

    g_hash_table_insert (unlisted, &held->game.identity.id, held);
  }

  for (guint i = 0; i < rows->len; i++) {
    const TfSummary *row = &g_array_index (rows, TfSummary, i);

    entry = g_hash_table_lookup (unlisted, &row->id);
    if (entry == NULL || entry_is_saved (entry)) {
      g_hash_table_remove (unlisted, &row->id);
      list_game (self, *row, summaries);
    }
  }

  g_hash_table_iter_init (&iter, unlisted);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    list_game (self, tf_stored_game_summarise (&entry->game), summaries);

  return summaries;
}

static TfBatch
copy_batch (const TfWriteQueue *self)
{
  const TfBatch batch = { g_array_new (FALSE, FALSE, sizeof (TfGameWrite)),
                          g_array_copy (self->edits), self->last_stamp };

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = g_ptr_array_index (self->entries, i);
    const TfGameWrite write = { tf_stored_game_copy (&entry->game), entry->saved.revision,
                                entry->saved.turns, entry == self->current, i };

    g_array_append_val (batch.games, write);
  }

  for (guint i = 0; i < batch.edits->len; i++)
    g_variant_ref (g_array_index (batch.edits, TfEdit, i).values);

  return batch;
}

static void
batch_clear (TfBatch *batch)
{
  for (guint i = 0; i < batch->games->len; i++)
    tf_stored_game_clear (&g_array_index (batch->games, TfGameWrite, i).game);
  g_array_unref (batch->games);
  g_array_set_clear_func (batch->edits, (GDestroyNotify) edit_clear);
  g_array_unref (batch->edits);
}

TfBatch
tf_write_queue_begin_export (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  return copy_batch (self);
}

void
tf_write_queue_end_export (TfWriteQueue *self, TfBatch *batch, gboolean written)
{
  LOCK_UNTIL_RETURN (self);

  if (written)
    self->exported_stamp = MAX (self->exported_stamp, batch->stamp);
  batch_clear (batch);
}

gboolean
tf_write_queue_has_unsaved (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  for (guint i = self->entries->len; i-- > 0;) {
    const Entry *entry = g_ptr_array_index (self->entries, i);

    if (!entry_is_saved (entry) && entry->game.identity.revision > self->exported_stamp
        && !tf_record_is_untouched (entry->game.record)
        && !tf_deletions_is_gone (self->deletions, entry->game.identity.id, FALSE))
      return TRUE;
  }

  return FALSE;
}

TfBatch
tf_write_queue_begin_batch (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = g_ptr_array_index (self->entries, i);

    entry->sent =
        (Progress){ entry->game.identity.revision, tf_record_get_length (entry->game.record) };
  }

  self->due = FALSE;
  return copy_batch (self);
}

void
tf_write_queue_fork (TfWriteQueue *self, TfGameWrite *write)
{
  LOCK_UNTIL_RETURN (self);
  Entry *entry = g_ptr_array_index (self->entries, write->place);

  write->game.identity.id = entry->game.identity.id = next_stamp (self);
  entry->saved = (Progress){ 0 };
}

static void
forget_batch (TfWriteQueue *self, const TfBatch *batch)
{
  g_array_remove_range (self->edits, 0, batch->edits->len);

  for (guint i = batch->games->len; i-- > 0;) {
    Entry *entry = g_ptr_array_index (self->entries, i);

    entry->saved = entry->sent;
    if (entry != self->current && entry_is_saved (entry))
      g_ptr_array_remove_index (self->entries, i);
  }
}

void
tf_write_queue_end_batch (TfWriteQueue *self, TfBatch *batch, gboolean written)
{
  LOCK_UNTIL_RETURN (self);

  if (written) {
    forget_batch (self, batch);
    self->written = TRUE;
    g_cond_signal (&self->changed);
  } else {
    mark_due (self);
  }

  batch_clear (batch);
}

gboolean
tf_write_queue_is_due (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  return self->due;
}

void
tf_write_queue_make_due (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  mark_due (self);
}

gboolean
tf_write_queue_wait (TfWriteQueue *self, GTimeSpan pause, gint64 deadline)
{
  LOCK_UNTIL_RETURN (self);
  const gint64 end = g_get_monotonic_time () + pause;

  while (!self->stopped && g_get_monotonic_time () < end)
    g_cond_wait_until (&self->changed, &self->lock, end);
  while (!self->stopped && !self->due && !self->written && deadline == 0)
    g_cond_wait (&self->changed, &self->lock);
  while (!self->stopped && !self->due && g_get_monotonic_time () < deadline)
    g_cond_wait_until (&self->changed, &self->lock, deadline);

  self->written = FALSE;
  return !self->stopped;
}

void
tf_write_queue_stop (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  self->stopped = TRUE;
  g_cond_signal (&self->changed);
}
