#include "tf-writer.h"

#include "tf-small-tables.h"

static gboolean
run_edit (sqlite3 *db, TfEdit edit, GError **error)
{
  return tf_sql_run (db, edit.sql, edit.values, error);
}

/* Another process, or another file, has its own state of the game. */
static gboolean
write_over_other (sqlite3 *db, TfWriteQueue *queue, TfGameWrite *write, GError **error)
{
  const TfStoredGame *game = &write->game;
  g_auto (TfPackedGame) other = tf_packed_game_new (game->identity.id);
  gint64 shared = 0;

  if (!tf_game_table_read (db, &other, error))
    return FALSE;

  shared = tf_packed_game_count_shared (&other, game->record);
  if (shared != other.summary.length) {
    if (shared == tf_record_get_length (game->record))
      return TRUE;

    /* The two lines of play have parted. Both are kept: ours becomes a new game. */
    tf_write_queue_fork (queue, write);
  }

  return tf_game_table_write (db, game, 0, error);
}

static gboolean
write_game (sqlite3 *db, TfWriteQueue *queue, TfGameWrite *write, GError **error)
{
  const TfStoredGame *game = &write->game;
  const gboolean changed = game->identity.revision != write->saved_revision;
  gint64 stored_revision = 0;

  /* It only waits to be forgotten. */
  if (queue == NULL && !changed && !write->current)
    return TRUE;

  if (!tf_game_table_read_revision (db, game->identity.id, &stored_revision, error))
    return FALSE;

  if (stored_revision == game->identity.revision
      || (!changed && stored_revision > game->identity.revision))
    return TRUE;
  if (stored_revision == 0)
    return tf_game_table_write (db, game, 0, error);
  if (queue == NULL)
    return stored_revision > game->identity.revision || tf_game_table_write (db, game, 0, error);
  if (stored_revision == write->saved_revision)
    return tf_game_table_write (db, game, write->saved_turns, error);

  return write_over_other (db, queue, write, error);
}

gboolean
tf_writer_write (sqlite3 *db, TfWrite *all, GError **error)
{
  const TfBatch *batch = &all->batch;

  for (guint i = 0; i < batch->games->len; i++) {
    TfGameWrite *write = &g_array_index (batch->games, TfGameWrite, i);

    if (!write_game (db, all->queue, write, error)
        || (write->current
            && !run_edit (db, tf_settings_table_set_current_game (write->game.identity.id), error)))
      return FALSE;
  }

  for (guint i = 0; i < batch->edits->len; i++)
    if (!run_edit (db, g_array_index (batch->edits, TfEdit, i), error))
      return FALSE;

  return TRUE;
}
