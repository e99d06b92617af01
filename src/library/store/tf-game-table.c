#include "tf-game-table.h"

#include "tf-format.h"
#include "tf-review-tables.h"

/* Turns are stored in parts of this many, so a move rewrites one small row. */
#define TURNS_PER_PART 256

/* A daily challenge that was begun stays, hidden, for the streak and so that it is dealt once. */
#define PURGEABLE "(origin != 1 OR length + own_moves + hints = 0)"
G_STATIC_ASSERT (TF_ORIGIN_DAILY == 1);

#define COLUMNS                                                                                    \
  "rules, height, width, score, seed, origin, started, undos, hints, autoplayed, celebrated, "     \
  "board, moves, play_ms, length, played, first_board, first_score, revision, computer_turn, "     \
  "fingerprint, own_score, own_moves, own_tile, own_over, unaided_score, unaided_moves, "          \
  "unaided_tile, unaided_over, deleted"
#define PARAMETERS                                                                                 \
  "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, "    \
  "?21, ?22, ?23, ?24, ?25, ?26, ?27, ?28, ?29, 0"
#define SELECT_GAMES                                                                               \
  "SELECT " COLUMNS ", id, accuracy, judge, faults FROM games LEFT JOIN reviews"                   \
  " ON (game, end_board, end_moves, end_play_ms) = (id, board, moves, play_ms)"

/* The table of best scores has the first four, and then the score without help. */
typedef enum {
  COLUMN_RULES,
  COLUMN_HEIGHT,
  COLUMN_WIDTH,
  COLUMN_SCORE,
  COLUMN_SEED,
  COLUMN_ORIGIN,
  COLUMN_STARTED,
  COLUMN_UNDOS,
  COLUMN_HINTS,
  COLUMN_AUTOPLAYED,
  COLUMN_CELEBRATED,
  COLUMN_BOARD,
  COLUMN_MOVES,
  COLUMN_PLAY_MS,
  COLUMN_LENGTH,
  COLUMN_PLAYED,
  COLUMN_FIRST_BOARD,
  COLUMN_FIRST_SCORE,
  COLUMN_REVISION,
  COLUMN_COMPUTER_TURN,
  COLUMN_FINGERPRINT,
  /* Each result has four columns. */
  COLUMN_OWN,
  COLUMN_UNAIDED = COLUMN_OWN + 4,
  COLUMN_DELETED = COLUMN_UNAIDED + 4,
  COLUMN_ID,
  COLUMN_REVIEW,
} Column;

static gboolean
write_row (sqlite3 *db, const TfStoredGame *game, GError **error)
{
  const TfSummary summary = tf_stored_game_summarise (game);
  const TfPosition first = tf_record_position_at (game->record, 0);
  const TfPosition *position = &summary.position;
  const TfGameInfo *info = &summary.info;

  return tf_sql_run (
      db,
      "INSERT INTO games (" COLUMNS ", id) VALUES (" PARAMETERS ", ?30)"
      " ON CONFLICT DO UPDATE SET (" COLUMNS ") = (" PARAMETERS ")",
      g_variant_new ("(suuttuxuubb@ayutux@aytxuttuubtuubx)", summary.rules->id,
                     position->board.size.rows, position->board.size.columns, position->score,
                     summary.seed, info->origin, info->started, info->undos, info->hints,
                     info->autoplayed, info->celebrated, tf_sql_board (&position->board),
                     position->turn, position->play_ms, summary.length, summary.played,
                     tf_sql_board (&first.board), first.score, game->identity.revision,
                     info->computer_turn, info->fingerprint, info->own.score, info->own.moves,
                     info->own.tile, info->own.over, info->unaided.score, info->unaided.moves,
                     info->unaided.tile, info->unaided.over, summary.id),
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
                     "INSERT INTO turns VALUES (?, ?, ?3) ON CONFLICT DO UPDATE SET packed = ?3",
                     g_variant_new ("(xu@ay)", game->identity.id, part,
                                    tf_sql_blob (packed, count * sizeof (TfPackedTurn))),
                     error))
      return FALSE;
  }

  return tf_sql_run (db, "DELETE FROM turns WHERE game = ? AND part >= ?",
                     g_variant_new ("(xu)", game->identity.id, part), error);
}

static gboolean
write_best (sqlite3 *db, const TfStoredGame *game, GError **error)
{
  const TfVariant variant = tf_record_get_variant (game->record);
  const TfGameInfo *info = tf_record_get_info (game->record);

  return info->own.score == 0
         || tf_sql_run (db,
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
  return tf_sql_number (db, "SELECT revision FROM games WHERE id = ?", g_variant_new ("(x)", id),
                        revision, error);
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

static guint64
get_number (sqlite3_stmt *row, Column column)
{
  return (guint64) sqlite3_column_int64 (row, (int) column);
}

static gint64
get_time (sqlite3_stmt *row, Column column)
{
  return (gint64) MIN (get_number (row, column), TF_FORMAT_MAX_TIME);
}

static TfGameResult
get_result (sqlite3_stmt *row, Column first)
{
  return (TfGameResult){ get_number (row, first), (guint) get_number (row, first + 1),
                         (TfRank) MIN (get_number (row, first + 2), TF_MAX_RANK),
                         get_number (row, first + 3) != 0 };
}

static gboolean
get_summary (sqlite3_stmt *row, TfSummary *summary)
{
  TfVariant variant;

  if (!tf_sql_get_variant (row, COLUMN_RULES, &variant)
      || get_number (row, COLUMN_ORIGIN) >= TF_ORIGIN_BLANK)
    return FALSE;

  *summary = (TfSummary){
    .id = (TfGameId) get_number (row, COLUMN_ID),
    .rules = variant.rules,
    .seed = get_number (row, COLUMN_SEED),
    .info.origin = (TfOrigin) get_number (row, COLUMN_ORIGIN),
    .info.started = get_time (row, COLUMN_STARTED),
    .info.undos = (guint) get_number (row, COLUMN_UNDOS),
    .info.hints = (guint) get_number (row, COLUMN_HINTS),
    .info.autoplayed = get_number (row, COLUMN_AUTOPLAYED) != 0,
    .info.celebrated = get_number (row, COLUMN_CELEBRATED) != 0,
    .info.computer_turn = (guint) get_number (row, COLUMN_COMPUTER_TURN),
    .info.own = get_result (row, COLUMN_OWN),
    .info.unaided = get_result (row, COLUMN_UNAIDED),
    .info.fingerprint = get_number (row, COLUMN_FINGERPRINT),
    .position.turn = (guint) get_number (row, COLUMN_MOVES),
    .position.score = get_number (row, COLUMN_SCORE),
    .position.play_ms = get_number (row, COLUMN_PLAY_MS),
    .length = (guint) get_number (row, COLUMN_LENGTH),
    .played = get_time (row, COLUMN_PLAYED),
    .deleted = get_number (row, COLUMN_DELETED) != 0,
  };
  tf_review_table_get (row, COLUMN_REVIEW, summary);

  return summary->position.turn <= summary->length
         && tf_sql_get_board (row, COLUMN_BOARD, variant.size, TF_MAX_RANK,
                              &summary->position.board);
}

static void
take_game (sqlite3_stmt *row, TfPackedGame *game)
{
  TfSummary summary;

  if (get_summary (row, &summary)
      && tf_sql_get_board (row, COLUMN_FIRST_BOARD, summary.position.board.size, TF_MAX_TYPED_RANK,
                           &game->first_board)) {
    game->summary = summary;
    game->first_score = get_number (row, COLUMN_FIRST_SCORE);
    game->revision = (gint64) get_number (row, COLUMN_REVISION);
  }
}

static void
take_part (sqlite3_stmt *row, GByteArray *turns)
{
  const guint8 *packed = sqlite3_column_blob (row, 0);

  g_byte_array_append (turns, packed, (guint) sqlite3_column_bytes (row, 0));
}

gboolean
tf_game_table_read (sqlite3 *db, TfPackedGame *game, GError **error)
{
  g_autoptr (GVariant) id = g_variant_ref_sink (g_variant_new ("(x)", game->summary.id));

  game->summary.rules = NULL;
  g_byte_array_set_size (game->turns, 0);

  return tf_sql_rows (db, SELECT_GAMES " WHERE id = ?", id, (TfRowFunc) take_game, game, error)
         && tf_sql_rows (db, "SELECT packed FROM turns WHERE game = ? ORDER BY part", id,
                         (TfRowFunc) take_part, game->turns, error);
}

static void
take_row (sqlite3_stmt *row, GArray *rows)
{
  TfSummary summary;

  if (get_summary (row, &summary))
    g_array_append_val (rows, summary);
}

gboolean
tf_game_table_list (sqlite3 *db, GArray *rows, GError **error)
{
  g_array_set_size (rows, 0);
  return tf_sql_rows (db, SELECT_GAMES " ORDER BY id", NULL, (TfRowFunc) take_row, rows, error);
}

static void
take_best (sqlite3_stmt *row, TfBest *bests)
{
  TfVariant variant;

  if (tf_sql_get_variant (row, COLUMN_RULES, &variant))
    bests[tf_variant_index (variant)] =
        (TfBest){ get_number (row, COLUMN_SCORE), get_number (row, COLUMN_SCORE + 1) };
}

gboolean
tf_game_table_read_bests (sqlite3 *db, TfBest bests[TF_N_VARIANTS], GError **error)
{
  return tf_sql_rows (db, "SELECT rules, height, width, score, unaided_score FROM bests", NULL,
                      (TfRowFunc) take_best, bests, error);
}
