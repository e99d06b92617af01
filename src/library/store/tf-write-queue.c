#include "tf-write-queue.h"

#include "tf-stars.h"

struct TfWriteQueue {
  GMutex lock;
  GCond changed;
  TfQueuedGames *games;
  /* Removed only as a batch ends. */
  GArray *edits;
  /* Kept for as long as this run lasts. */
  GArray *spare_edits;
  TfDeletions *deletions;
  TfStars *stars;
  /* Changes up to these have been stored, and saved somewhere else. */
  gint64 stored_stamp;
  gint64 exported_stamp;
  gboolean due;
  /* A batch has been written since the writer last woke, perhaps by another thread. */
  gboolean written;
  gboolean stopped;
};

TfWriteQueue *
tf_write_queue_new (void)
{
  TfWriteQueue *self = g_new0 (TfWriteQueue, 1);

  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  self->games = tf_queued_games_new ();
  self->edits = tf_edits_new ();
  self->spare_edits = tf_edits_new ();
  self->deletions = tf_deletions_new ();
  self->stars = tf_stars_new ();
  return self;
}

void
tf_write_queue_free (TfWriteQueue *self)
{
  tf_stars_free (self->stars);
  tf_deletions_free (self->deletions);
  g_array_unref (self->spare_edits);
  g_array_unref (self->edits);
  tf_queued_games_free (self->games);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
  g_free (self);
}

#define LOCK_UNTIL_RETURN(self)                                                                    \
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&(self)->lock)

static void
mark_due (TfWriteQueue *self)
{
  if (!self->due)
    g_cond_signal (&self->changed);
  self->due = TRUE;
}

static void
add_edit (TfWriteQueue *self, TfEdit edit)
{
  tf_edits_append (self->edits, edit);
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

void
tf_write_queue_begin_game (TfWriteQueue *self, const TfRecord *record, const TfIdentity *identity)
{
  LOCK_UNTIL_RETURN (self);
  const TfStoredGame *left = tf_queued_games_get_current (self->games);

  /* No list shows an untouched game, so nothing could lead back to it in a later run. */
  if (left != NULL && tf_record_is_untouched (left->record))
    set_fate (self, left->identity.id, TF_FATE_DROPPED);

  tf_queued_games_begin (self->games, record, identity);
  set_fate (self, tf_queued_games_get_current (self->games)->identity.id, TF_FATE_KEPT);
}

TfGameId
tf_write_queue_get_current_id (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);
  const TfStoredGame *game = tf_queued_games_get_current (self->games);

  return game != NULL ? game->identity.id : 0;
}

void
tf_write_queue_add_move (TfWriteQueue *self, const TfRecord *record)
{
  LOCK_UNTIL_RETURN (self);

  tf_queued_games_add_move (self->games, record);
  mark_due (self);
}

void
tf_write_queue_update_game (TfWriteQueue *self, const TfRecord *record)
{
  LOCK_UNTIL_RETURN (self);

  tf_queued_games_update (self->games, record);
  mark_due (self);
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
tf_write_queue_set_starred (TfWriteQueue *self, TfGameId id, gboolean starred)
{
  LOCK_UNTIL_RETURN (self);

  add_edit (self,
            tf_stars_set (self->stars, id, starred, tf_queued_games_next_stamp (self->games)));
}

void
tf_write_queue_apply_star (TfWriteQueue *self, TfGameId id, TfGameInfo *info)
{
  LOCK_UNTIL_RETURN (self);

  tf_stars_apply (self->stars, id, info);
}

void
tf_write_queue_repeat_marks (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  tf_deletions_foreach (self->deletions, (TfFateFunc) mark_game, self);
  tf_stars_list_edits (self->stars, self->edits);
  mark_due (self);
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

void
tf_write_queue_add_lasting_edit (TfWriteQueue *self, TfEdit edit)
{
  LOCK_UNTIL_RETURN (self);

  add_edit (self, edit);
  tf_edits_append (self->spare_edits, edit);
}

TfStoredGame
tf_write_queue_copy_game (TfWriteQueue *self, TfGameId id)
{
  LOCK_UNTIL_RETURN (self);
  const TfStoredGame *game = tf_queued_games_find (self->games, id);

  return game != NULL ? tf_stored_game_copy (game) : (TfStoredGame){ 0 };
}

GArray *
tf_write_queue_merge (TfWriteQueue *self, const GArray *rows)
{
  LOCK_UNTIL_RETURN (self);
  GArray *summaries = tf_queued_games_merge (self->games, rows);

  for (guint i = 0; i < summaries->len; i++) {
    TfSummary *summary = &g_array_index (summaries, TfSummary, i);

    summary->deleted = tf_deletions_is_gone (self->deletions, summary->id, summary->deleted);
    tf_stars_apply (self->stars, summary->id, &summary->info);
  }

  return summaries;
}

static TfBatch
copy_batch (const TfWriteQueue *self)
{
  const TfBatch batch = { tf_queued_games_copy (self->games), tf_edits_new (),
                          tf_queued_games_get_stamp (self->games) };

  tf_edits_append_all (batch.edits, self->edits);
  return batch;
}

static void
batch_clear (TfBatch *batch)
{
  g_array_unref (batch->games);
  g_array_unref (batch->edits);
}

TfBatch
tf_write_queue_begin_spares (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);
  const TfBatch batch = { tf_queued_games_copy_spares (self->games), tf_edits_new () };

  for (guint i = 0; i < batch.games->len; i++) {
    const TfGameId id = g_array_index (batch.games, TfGameWrite, i).game.identity.id;

    if (tf_deletions_is_gone (self->deletions, id, FALSE))
      tf_edits_append (batch.edits, tf_game_table_mark_deleted (id, TRUE));
  }

  /* A first launch finds no file, and has lost nothing. */
  if (self->stored_stamp != 0) {
    tf_stars_list_edits (self->stars, batch.edits);
    tf_edits_append_all (batch.edits, self->spare_edits);
  }

  return batch;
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
  g_autoptr (GArray) starred = tf_stars_list_given (
      self->stars, MAX (self->stored_stamp, self->exported_stamp), self->deletions);

  return starred->len > 0
         || tf_queued_games_has_unsaved (self->games, self->exported_stamp, self->deletions);
}

GArray *
tf_write_queue_list_unstored_stars (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  return tf_stars_list_given (self->stars, self->stored_stamp, self->deletions);
}

TfBatch
tf_write_queue_begin_batch (TfWriteQueue *self)
{
  LOCK_UNTIL_RETURN (self);

  tf_queued_games_note_sent (self->games);
  self->due = FALSE;
  return copy_batch (self);
}

void
tf_write_queue_fork (TfWriteQueue *self, TfGameWrite *write)
{
  LOCK_UNTIL_RETURN (self);

  tf_queued_games_fork (self->games, write);
}

void
tf_write_queue_end_batch (TfWriteQueue *self, TfBatch *batch, gboolean written)
{
  LOCK_UNTIL_RETURN (self);

  if (written) {
    g_array_remove_range (self->edits, 0, batch->edits->len);
    tf_queued_games_note_saved (self->games, batch->games->len);
    self->stored_stamp = batch->stamp;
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
