#include "tf-writer.h"

#include "tf-small-tables.h"

static gboolean
run_edit (sqlite3 *db, TfEdit edit, GError **error)
{
  return tf_sql_run (db, edit.sql, edit.values, error);
}

static gboolean
write_game (sqlite3 *db, TfWriteQueue *queue, TfGameWrite *write, GError **error)
{
  const TfStoredGame *game = &write->game;
  gint64 stored_revision = 0;

  if (!tf_game_table_read_revision (db, game->identity.id, &stored_revision, error))
    return FALSE;

  if (stored_revision == 0)
    return tf_game_table_write (db, game, 0, error);
  if (game->identity.revision == write->saved_revision)
    return TRUE;
  if (stored_revision == write->saved_revision)
    return tf_game_table_write (db, game, write->saved_turns, error);

  /* Another process has gone on with this game too. Both are kept: ours becomes a new one. */
  tf_write_queue_fork (queue, write);
  return tf_game_table_write (db, game, 0, error);
}

static gboolean
write_batch (sqlite3 *db, TfWriteQueue *queue, const TfBatch *batch, GError **error)
{
  for (guint i = 0; i < batch->games->len; i++) {
    TfGameWrite *write = &g_array_index (batch->games, TfGameWrite, i);

    if (!write_game (db, queue, write, error)
        || (write->current
            && !run_edit (db, tf_settings_table_set_current_game (write->game.identity.id), error)))
      return FALSE;
  }

  for (guint i = 0; i < batch->edits->len; i++)
    if (!run_edit (db, g_array_index (batch->edits, TfEdit, i), error))
      return FALSE;

  return TRUE;
}

gboolean
tf_writer_write (sqlite3 *db, TfWriteQueue *queue, GError **error)
{
  TfBatch batch = tf_write_queue_begin_batch (queue);
  const gboolean written = tf_sql_run_script (db, "BEGIN IMMEDIATE", error)
                           && tf_sql_end (db, write_batch (db, queue, &batch, error), error);

  tf_write_queue_end_batch (queue, &batch, written);
  return written;
}
