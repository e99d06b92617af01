#include "tf-format.h"
#include "tf-game-columns.h"
#include "tf-game-table.h"
#include "tf-review-tables.h"

#define SELECT_GAMES                                                                               \
  "SELECT " COLUMNS ", id, accuracy, judge, faults FROM games LEFT JOIN reviews"                   \
  " ON (game, end_board, end_moves, end_play_ms) = (id, board, moves, play_ms)"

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
    .info.strict = get_number (row, COLUMN_STRICT) != 0,
    .info.starred = get_number (row, COLUMN_STARRED) != 0,
    .info.clock_ms = MIN (get_number (row, COLUMN_CLOCK_MS), TF_FORMAT_MAX_TIME * 1000),
    .info.late = get_number (row, COLUMN_LATE) != 0,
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
take_summary (sqlite3_stmt *row, TfSummary *summary)
{
  if (!get_summary (row, summary))
    *summary = (TfSummary){ 0 };
}

gboolean
tf_game_table_read_summary (sqlite3 *db, TfGameId id, TfSummary *summary, GError **error)
{
  *summary = (TfSummary){ 0 };
  return tf_sql_rows (db, SELECT_GAMES " WHERE id = ?", g_variant_new ("(x)", id),
                      (TfRowFunc) take_summary, summary, error);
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
