#include "tf-time-table.h"

#include "tf-game-table.h"

/* So that a move does not wait long to be stored. */
#define FEW_UNTIMED "SELECT game FROM untimed_games ORDER BY game LIMIT 16"

TfEdit
tf_time_table_offer (TfVariant variant, const TfSplit *split)
{
  /* The clock starts with the first move, so that one sets no time. */
  return (TfEdit){ TF_SQL_OFTEN "INSERT INTO best_times SELECT ?1, ?2, ?3, ?4, ?5 WHERE ?5 > 0"
                                " ON CONFLICT DO UPDATE SET ms = ?5 WHERE ms > ?5",
                   g_variant_new ("(suuut)", variant.rules->id, variant.size.rows,
                                  variant.size.columns, split->tile, split->ms) };
}

typedef struct {
  guint variant;
  guint64 *ms;
} Reading;

static void
take_time (sqlite3_stmt *row, const Reading *reading)
{
  const gint64 tile = sqlite3_column_int64 (row, 3);
  TfVariant variant;

  if (tf_sql_get_variant (row, 0, &variant) && tf_variant_index (variant) == reading->variant
      && tile > 0 && tile <= TF_MAX_RANK)
    reading->ms[tile] = (guint64) sqlite3_column_int64 (row, 4);
}

gboolean
tf_time_table_read (sqlite3 *db, guint variant, guint64 ms[TF_MAX_RANK + 1], GError **error)
{
  return tf_sql_rows (db, "SELECT rules, height, width, tile, ms FROM best_times WHERE ms > 0",
                      NULL, (TfRowFunc) take_time, &(Reading){ variant, ms }, error);
}

gboolean
tf_time_table_count_untimed (sqlite3 *db, gint64 *count, GError **error)
{
  return tf_sql_number (db, "SELECT count(*) FROM untimed_games", NULL, count, error);
}

static gboolean
take_game (sqlite3 *db, TfGameId id, GError **error)
{
  g_auto (TfPackedGame) game = tf_packed_game_new (id);
  g_autoptr (TfRecord) record = NULL;
  TfSplits splits;

  if (!tf_game_table_read (db, &game, error))
    return FALSE;

  /* After an undo, the turns may no longer be those that were played without help. */
  if (game.summary.rules == NULL || game.summary.info.undos > 0
      || (record = tf_packed_game_replay (&game, &(TfLoading){ 0 })) == NULL
      || !tf_splits_are_comparable (record))
    return TRUE;

  splits = tf_splits_find (record, MIN (game.summary.info.unaided.moves, game.summary.length));
  for (guint i = 0; i < splits.count; i++) {
    const TfEdit offer = tf_time_table_offer (tf_record_get_variant (record), &splits.list[i]);

    if (!tf_sql_run (db, offer.sql, offer.values, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
tf_time_table_take_untimed (sqlite3 *db, gint64 *count, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (TfGameId));

  if (!tf_sql_rows (db, FEW_UNTIMED, NULL, tf_sql_take_id, ids, error))
    return FALSE;

  for (guint i = 0; i < ids->len; i++)
    if (!take_game (db, g_array_index (ids, TfGameId, i), error))
      return FALSE;

  return tf_sql_run (db, "DELETE FROM untimed_games WHERE game IN (" FEW_UNTIMED ")", NULL, error)
         && tf_time_table_count_untimed (db, count, error);
}
