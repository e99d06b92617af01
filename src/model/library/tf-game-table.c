#include "tf-game-table.h"

#include "tf-format.h"

#define PART_SIZE (TF_TURNS_PER_PART * TF_PACKED_TURN_SIZE)

#define COLUMNS                                                                                    \
  "rules, height, width, score, seed, origin, started, undos, hints, autoplayed, celebrated, "     \
  "board, moves, play_ms, length, played, first_board, first_score, revision, deleted"
#define PARAMETERS                                                                                 \
  "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, 0"
#define SELECT_GAMES                                                                               \
  "SELECT " COLUMNS ", id, accuracy FROM games LEFT JOIN reviews"                                  \
  " ON (game, end_board, end_moves, end_play_ms) = (id, board, moves, play_ms)"

/* The table of best scores has the first four. */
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
  COLUMN_DELETED,
  COLUMN_ID,
  COLUMN_ACCURACY,
} Column;

static gboolean
write_row (sqlite3 *db, const TfStoredGame *game, GError **error)
{
  const TfSummary *summary = &game->summary;
  const TfPosition *position = &summary->position;
  const TfNotes *notes = &summary->notes;

  return tf_query_run (db,
                       "INSERT INTO games (" COLUMNS ", id) VALUES (" PARAMETERS ", ?20)"
                       " ON CONFLICT DO UPDATE SET (" COLUMNS ") = (" PARAMETERS ")",
                       g_variant_new ("(suuttuxuubb@ayutux@aytxx)", summary->rules->id,
                                      position->board.size.rows, position->board.size.columns,
                                      position->score, summary->seed, notes->origin, notes->started,
                                      notes->undos, notes->hints, notes->autoplayed,
                                      notes->celebrated, tf_query_board (&position->board),
                                      position->turn, position->play_ms, summary->length,
                                      summary->played, tf_query_board (&game->first_board),
                                      game->first_score, game->revision, summary->id),
                       error);
}

static gboolean
write_turns (sqlite3 *db, const TfStoredGame *game, guint first_turn, GError **error)
{
  const GByteArray *turns = game->turns;
  guint part = first_turn / TF_TURNS_PER_PART;

  for (guint at = 0; at < turns->len; at += PART_SIZE) {
    GVariant *packed = tf_query_blob (turns->data + at, MIN (PART_SIZE, turns->len - at));

    if (!tf_query_run (db,
                       "INSERT INTO turns VALUES (?, ?, ?3) ON CONFLICT DO UPDATE SET packed = ?3",
                       g_variant_new ("(xu@ay)", game->summary.id, part++, packed), error))
      return FALSE;
  }

  return tf_query_run (db, "DELETE FROM turns WHERE game = ? AND part >= ?",
                       g_variant_new ("(xu)", game->summary.id, part), error);
}

static gboolean
write_best (sqlite3 *db, const TfStoredGame *game, GError **error)
{
  const TfKind kind = tf_summary_get_kind (&game->summary);

  return game->record_score == 0
         || tf_query_run (db,
                          "INSERT INTO bests VALUES (?, ?, ?, ?4)"
                          " ON CONFLICT DO UPDATE SET score = ?4 WHERE score < ?4",
                          g_variant_new ("(suut)", kind.rules->id, kind.size.rows,
                                         kind.size.columns, game->record_score),
                          error);
}

gboolean
tf_game_table_write (sqlite3 *db, const TfStoredGame *game, guint first_turn, GError **error)
{
  return write_row (db, game, error) && write_turns (db, game, first_turn, error)
         && write_best (db, game, error);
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

static double
get_accuracy (sqlite3_stmt *row)
{
  if (sqlite3_column_type (row, COLUMN_ACCURACY) == SQLITE_NULL)
    return TF_NO_ACCURACY;

  return CLAMP (sqlite3_column_double (row, COLUMN_ACCURACY), 0, 1);
}

static gboolean
get_kind (sqlite3_stmt *row, TfKind *kind)
{
  const char *id = (const char *) sqlite3_column_text (row, COLUMN_RULES);
  const guint64 rows = get_number (row, COLUMN_HEIGHT);
  const guint64 columns = get_number (row, COLUMN_WIDTH);

  *kind = (TfKind){ id != NULL ? tf_rules_find (id, NULL) : NULL, { rows, columns } };
  return kind->rules != NULL && tf_size_is_valid (rows, columns);
}

static gboolean
get_board (sqlite3_stmt *row, Column column, TfSize size, TfRank most, TfBoard *board)
{
  const TfRank *cells = sqlite3_column_blob (row, (int) column);
  TfRank highest = 0;

  if (sqlite3_column_bytes (row, (int) column) != (int) tf_size_cells (size))
    return FALSE;

  *board = (TfBoard){ .size = size };
  memcpy (board->cells, cells, tf_size_cells (size));
  highest = tf_board_highest (board);
  return highest > 0 && highest <= most;
}

static gboolean
get_summary (sqlite3_stmt *row, TfSummary *summary)
{
  TfKind kind;

  if (!get_kind (row, &kind) || get_number (row, COLUMN_ORIGIN) > TF_ORIGIN_BRANCHED)
    return FALSE;

  *summary = (TfSummary){
    .id = (TfGameId) get_number (row, COLUMN_ID),
    .rules = kind.rules,
    .seed = get_number (row, COLUMN_SEED),
    .notes.origin = (TfOrigin) get_number (row, COLUMN_ORIGIN),
    .notes.started = get_time (row, COLUMN_STARTED),
    .notes.undos = (guint) get_number (row, COLUMN_UNDOS),
    .notes.hints = (guint) get_number (row, COLUMN_HINTS),
    .notes.autoplayed = get_number (row, COLUMN_AUTOPLAYED) != 0,
    .notes.celebrated = get_number (row, COLUMN_CELEBRATED) != 0,
    .position.turn = (guint) get_number (row, COLUMN_MOVES),
    .position.score = get_number (row, COLUMN_SCORE),
    .position.play_ms = get_number (row, COLUMN_PLAY_MS),
    .length = (guint) get_number (row, COLUMN_LENGTH),
    .played = get_time (row, COLUMN_PLAYED),
    .accuracy = get_accuracy (row),
  };

  return summary->position.turn <= summary->length
         && get_board (row, COLUMN_BOARD, kind.size, TF_MAX_RANK, &summary->position.board);
}

static void
take_game (sqlite3_stmt *row, TfStoredGame *game)
{
  TfSummary summary;

  if (get_summary (row, &summary)
      && get_board (row, COLUMN_FIRST_BOARD, summary.position.board.size, TF_MAX_TYPED_RANK,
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
tf_game_table_read (sqlite3 *db, TfStoredGame *game, GError **error)
{
  g_autoptr (GVariant) id = g_variant_ref_sink (g_variant_new ("(x)", game->summary.id));

  game->summary.rules = NULL;
  g_byte_array_set_size (game->turns, 0);

  return tf_query_rows (db, SELECT_GAMES " WHERE id = ?", id, (TfRowFunc) take_game, game, error)
         && tf_query_rows (db, "SELECT packed FROM turns WHERE game = ? ORDER BY part", id,
                           (TfRowFunc) take_part, game->turns, error);
}

static void
take_row (sqlite3_stmt *row, GArray *rows)
{
  TfGameRow taken = { .deleted = get_number (row, COLUMN_DELETED) != 0 };

  if (get_summary (row, &taken.summary))
    g_array_append_val (rows, taken);
}

gboolean
tf_game_table_list (sqlite3 *db, GArray *rows, GError **error)
{
  g_array_set_size (rows, 0);
  return tf_query_rows (db, SELECT_GAMES " ORDER BY id", NULL, (TfRowFunc) take_row, rows, error);
}

static void
take_best (sqlite3_stmt *row, guint64 *bests)
{
  TfKind kind;

  if (get_kind (row, &kind))
    bests[tf_kind_index (kind)] = get_number (row, COLUMN_SCORE);
}

gboolean
tf_game_table_read_bests (sqlite3 *db, guint64 bests[TF_N_KINDS], GError **error)
{
  return tf_query_rows (db, "SELECT rules, height, width, score FROM bests", NULL,
                        (TfRowFunc) take_best, bests, error);
}
