#include "tf-merge.h"

#include "tf-merge-game.h"
#include "tf-merge-tables.h"
#include "tf-salvage.h"
#include "tf-small-tables.h"

/* A transaction ends at either, so that a move does not wait long to be stored. */
#define GAMES_A_BATCH 32
#define TURNS_A_BATCH 50000

/* The part of the work that is reading the file. */
#define SALVAGE_SHARE 0.2

struct TfMerge {
  TfStore *store;
  TfMergePurpose purpose;
  guint files;
  TfGameId last_game;
  TfMergeTally tally;
  /* For each game of the files, by id: how many turns it lacked in the first that had it, or 0. */
  GHashTable *lacking;
};

typedef struct {
  TfMerge *merge;
  TfMergeTables *tables;
  /* Of TfIncoming. */
  GArray *games;
  guint64 turns;
  /* These count once the batch is committed. */
  guint added;
  guint updated;
  GArray *revived;
} Batch;

TfMerge *
tf_merge_new (TfStore *store, TfMergePurpose purpose)
{
  TfMerge *self = g_new (TfMerge, 1);

  *self = (TfMerge){ store, purpose,
                     .lacking = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL) };
  return self;
}

void
tf_merge_free (TfMerge *self)
{
  TfBest bests[TF_N_VARIANTS] = { 0 };

  if (self->files > 0) {
    tf_write_queue_repeat_marks (tf_store_get_queue (self->store));
    tf_store_read (self->store, (TfSqlFunc) tf_game_table_read_bests, bests, NULL, NULL);
    tf_news_post_merged (tf_store_get_news (self->store), bests, self->last_game);
  }

  g_hash_table_unref (self->lacking);
  g_free (self);
}

static gboolean
write_batch (sqlite3 *db, Batch *batch, GError **error)
{
  batch->added = batch->updated = 0;
  g_array_set_size (batch->revived, 0);

  for (guint i = 0; i < batch->games->len; i++) {
    const TfIncoming *incoming = &g_array_index (batch->games, TfIncoming, i);
    const TfGameId id = incoming->game.identity.id;
    TfMerged merged = TF_MERGED_KNOWN;
    gboolean deleted = FALSE;

    if (!tf_merge_game (db, incoming, &merged, &deleted, error)
        || !tf_merge_tables_copy_game (batch->tables, db, id, merged == TF_MERGED_UPDATED, error))
      return FALSE;

    if (deleted && !incoming->deleted && batch->merge->purpose == TF_MERGE_RESTORE)
      g_array_append_val (batch->revived, id);
    else if (!deleted && merged == TF_MERGED_UPDATED)
      batch->updated++;
    else if (!deleted && merged != TF_MERGED_KNOWN && incoming->whole)
      batch->added++;
  }

  return TRUE;
}

/* This run may have taken one of them away, which would still hide it. */
static void
give_stars (const Batch *batch)
{
  for (guint i = 0; i < batch->games->len; i++) {
    const TfStoredGame *game = &g_array_index (batch->games, TfIncoming, i).game;

    if (tf_record_get_info (game->record)->starred)
      tf_write_queue_set_starred (tf_store_get_queue (batch->merge->store), game->identity.id,
                                  TRUE);
  }
}

static gboolean
commit_batch (Batch *batch, GError **error)
{
  TfMerge *self = batch->merge;

  if (!tf_store_write (self->store, (TfSqlFunc) write_batch, batch, error))
    return FALSE;

  for (guint i = 0; i < batch->revived->len; i++)
    tf_write_queue_set_deleted (tf_store_get_queue (self->store),
                                g_array_index (batch->revived, TfGameId, i), FALSE);
  if (self->purpose == TF_MERGE_RESTORE)
    give_stars (batch);

  self->tally.added += batch->added + batch->revived->len;
  self->tally.updated += batch->updated;
  g_array_set_size (batch->games, 0);
  batch->turns = 0;
  return TRUE;
}

static gboolean
add_game (Batch *batch, sqlite3 *source, TfGameId id, GCancellable *cancellable, GError **error)
{
  g_auto (TfPackedGame) packed = tf_packed_game_new (id);
  GHashTable *lacking = batch->merge->lacking;
  TfIncoming incoming;

  if (!tf_game_table_read (source, &packed, error))
    return FALSE;

  incoming = tf_incoming_check (&packed, cancellable);
  if (incoming.whole && tf_record_is_untouched (incoming.game.record)) {
    tf_incoming_clear (&incoming);
    return TRUE;
  }

  if (!incoming.deleted && !g_hash_table_contains (lacking, &id))
    g_hash_table_insert (lacking, g_memdup2 (&id, sizeof id),
                         GUINT_TO_POINTER (incoming.whole ? 0 : MAX (packed.summary.length, 1)));

  if (incoming.game.record != NULL) {
    batch->turns += tf_record_get_length (incoming.game.record);
    g_array_append_val (batch->games, incoming);
  }

  return TRUE;
}

static gboolean
add_games (Batch *batch, const TfSalvage *source, const TfProgress *progress, GError **error)
{
  for (guint i = 0; i < source->ids->len; i++)
    if (!add_game (batch, source->db, g_array_index (source->ids, TfGameId, i),
                   progress->cancellable, error)
        || !tf_progress_report (progress, (double) i / source->ids->len, error)
        || ((batch->games->len == GAMES_A_BATCH || batch->turns >= TURNS_A_BATCH)
            && !commit_batch (batch, error)))
      return FALSE;

  return commit_batch (batch, error);
}

gboolean
tf_merge_add_file (TfMerge *self, const char *path, const TfProgress *progress, GError **error)
{
  const TfProgress reading = tf_progress_part (progress, 0, SALVAGE_SHARE);
  const TfProgress merging = tf_progress_part (progress, SALVAGE_SHARE, 1);
  g_auto (TfSalvage) source = { 0 };
  g_autoptr (TfMergeTables) tables = NULL;
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (TfIncoming));
  g_autoptr (GArray) revived = g_array_new (FALSE, FALSE, sizeof (TfGameId));
  const gboolean first = self->files++ == 0;
  TfLibraryState state;

  g_array_set_clear_func (games, (GDestroyNotify) tf_incoming_clear);
  if (!tf_salvage_read (&source, path, &reading, error)
      || !tf_settings_table_read (source.db, &state, error)
      || (tables = tf_merge_tables_new (source.db, error)) == NULL
      || !add_games (&(Batch){ self, tables, games, .revived = revived }, &source, &merging, error)
      || !tf_store_write (self->store, (TfSqlFunc) tf_merge_tables_copy_rest, tables, error))
    return FALSE;

  if (first)
    self->tally.complete = source.complete;
  if (self->last_game == 0 && self->purpose == TF_MERGE_RECOVER
      && g_hash_table_contains (self->lacking, &state.current_game))
    self->last_game = state.current_game;
  return TRUE;
}

/* A game that one file lacked may have come from another, or from memory. */
static gboolean
count_lost (sqlite3 *db, TfMerge *self, GError **error)
{
  GHashTableIter iter;
  const TfGameId *id = NULL;
  gpointer lacking = NULL;

  self->tally.lost = 0;
  g_hash_table_iter_init (&iter, self->lacking);
  while (g_hash_table_iter_next (&iter, (gpointer *) &id, &lacking)) {
    gint64 length = 0;

    if (lacking != NULL && !tf_game_table_read_length (db, *id, &length, error))
      return FALSE;
    self->tally.lost += length < GPOINTER_TO_UINT (lacking);
  }

  self->tally.whole = g_hash_table_size (self->lacking) - self->tally.lost;
  return TRUE;
}

gboolean
tf_merge_finish (TfMerge *self, TfMergeTally *tally, GError **error)
{
  TfConnection *connection = tf_store_lock (self->store);
  const gboolean finished = tf_store_flush (self->store, error)
                            && tf_connection_use (connection, (TfSqlFunc) count_lost, self, error)
                            && tf_connection_fold (connection, error);

  tf_store_unlock (self->store);
  *tally = self->tally;
  return finished;
}
