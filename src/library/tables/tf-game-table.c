#include "tf-game-table.h"

#include "tf-game-columns.h"

/* Turns are stored in parts of this many, so a move rewrites one small row. */
#define TURNS_PER_PART 256

/* A daily challenge that was begun stays, hidden, for the streak and so that it is dealt once. */
#define PURGEABLE "(origin != 1 OR length + own_moves + hints = 0)"
G_STATIC_ASSERT (TF_ORIGIN_DAILY == 1);

#define PARAMETERS                                                                                 \
  "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, "    \
  "?21, ?22, ?23, ?24, ?25, ?26, ?27, ?28, ?29, ?30, ?31, ?32, ?33, 0"

static gboolean
write_row (sqlite3 *db, const TfStoredGame *game, GError **error)
{
  const TfSummary summary = tf_stored_game_summarise (game);
  const TfPosition first = tf_record_position_at (game->record, 0);
  const TfPosition *position = &summary.position;
  const TfGameInfo *info = &summary.info;

  return tf_sql_run (
      db,
      TF_SQL_OFTEN "INSERT INTO games (" COLUMNS ", id) VALUES (" PARAMETERS ", ?34)"
                   " ON CONFLICT DO UPDATE SET (" COLUMNS ") = (" PARAMETERS ")",
      g_variant_new (
          "(suuttuxuubb@ayutux@aytxuttuubtuubbbtbx)", summary.rules->id, position->board.size.rows,
          position->board.size.columns, position->score, summary.seed, info->origin, info->started,
          info->undos, info->hints, info->autoplayed, info->celebrated,
          tf_sql_board (&position->board), position->turn, position->play_ms, summary.length,
          summary.played, tf_sql_board (&first.board), first.score, game->identity.revision,
          info->computer_turn, info->fingerprint, info->own.score, info->own.moves, info->own.tile,
          info->own.over, info->unaided.score, info->unaided.moves, info->unaided.tile,
          info->unaided.over, info->strict, info->starred, info->clock_ms, info->late, summary.id),
      error);
}

static gboolean
write_turns (sqlite3 *db, const TfStoredGame *game, guint kept_turns, GError **error)
{
  const guint length = tf_record_get_length (game->record);
  guint part = kept_turns / TURNS_PER_PART;

  for (; part * TURNS_PER_PART < length; part++) {
    const guint first = part * TURNS_PER_PART;
    const guint count = MIN (TURNS_PER_PART, length - first);
    TfPackedTurn packed[TURNS_PER_PART];

    for (guint i = 0; i < count; i++) {
      const TfTurn turn = tf_record_get_turn (game->record, first + i);

      packed[i] = tf_turn_pack (&turn);
    }

    if (!tf_sql_run (db,
                     TF_SQL_OFTEN
                     "INSERT INTO turns VALUES (?, ?, ?3) ON CONFLICT DO UPDATE SET packed = ?3",
                     g_variant_new ("(xu@ay)", game->identity.id, part,
                                    tf_sql_blob (packed, count * sizeof (TfPackedTurn))),
                     error))
      return FALSE;
  }

  return tf_sql_run (db, TF_SQL_OFTEN "DELETE FROM turns WHERE game = ? AND part >= ?",
                     g_variant_new ("(xu)", game->identity.id, part), error);
}

static gboolean
write_best (sqlite3 *db, const TfStoredGame *game, GError **error)
{
  const TfVariant variant = tf_record_get_variant (game->record);
  const TfGameInfo *info = tf_record_get_info (game->record);

  return info->own.score == 0
         || tf_sql_run (db,
                        TF_SQL_OFTEN
                        "INSERT INTO bests VALUES (?, ?, ?, ?4, ?5) ON CONFLICT DO UPDATE"
                        " SET score = max(score, ?4), unaided_score = max(unaided_score, ?5)"
                        " WHERE score < ?4 OR unaided_score < ?5",
                        g_variant_new ("(suutt)", variant.rules->id, variant.size.rows,
                                       variant.size.columns, info->own.score, info->unaided.score),
                        error);
}

gboolean
tf_game_table_write (sqlite3 *db, const TfStoredGame *game, guint kept_turns, GError **error)
{
  return write_row (db, game, error) && write_turns (db, game, kept_turns, error)
         && write_best (db, game, error);
}

gboolean
tf_game_table_read_revision (sqlite3 *db, TfGameId id, gint64 *revision, GError **error)
{
  *revision = 0;
  return tf_sql_number (db, TF_SQL_OFTEN "SELECT revision FROM games WHERE id = ?",
                        g_variant_new ("(x)", id), revision, error);
}

gboolean
tf_game_table_read_length (sqlite3 *db, TfGameId id, gint64 *length, GError **error)
{
  *length = 0;
  return tf_sql_number (db, "SELECT length FROM games WHERE id = ?", g_variant_new ("(x)", id),
                        length, error);
}

TfEdit
tf_game_table_mark_deleted (TfGameId id, gboolean deleted)
{
  return (TfEdit){ "UPDATE games SET deleted = ?2 WHERE id = ?1 AND deleted != ?2",
                   g_variant_new ("(xx)", id, deleted ? g_get_real_time () : 0) };
}

TfEdit
tf_game_table_purge (TfGameId id)
{
  return (TfEdit){ "DELETE FROM games WHERE id = ? AND deleted AND " PURGEABLE,
                   g_variant_new ("(x)", id) };
}

TfEdit
tf_game_table_purge_before (gint64 time)
{
  return (TfEdit){ "DELETE FROM games WHERE deleted AND deleted < ? AND " PURGEABLE,
                   g_variant_new ("(x)", time) };
}
