#include "tf-review-tables.h"

/* After a right answer a mistake rests for three days, and then four times as long each time, until
 * it has had three in a row. */
#define NEXT_DUE "?6 + (3 * 24 * 60 * 60 << 2 * rights)"
#define DUE_MISTAKES                                                                               \
  " FROM mistakes JOIN games ON game = id WHERE due <= ?1 AND rights < 3 AND NOT deleted"

#define INSERT_MISTAKE "INSERT INTO mistakes SELECT id, ?2, ?3, ?4, ?5, "

/* Like "leaves-corner=4 traps-tile=1". */
static char *
print_faults (const guint counts[TF_N_FAULTS])
{
  GString *text = g_string_new (NULL);

  for (TfFault fault = TF_FAULT_NONE + 1; fault < TF_N_FAULTS; fault++)
    if (counts[fault] > 0)
      g_string_append_printf (text, "%s%s=%u", text->len > 0 ? " " : "", tf_fault_id (fault),
                              counts[fault]);

  return g_string_free (text, FALSE);
}

/* A list of games calls this for each, so it allocates nothing. */
static void
parse_faults (const char *text, guint16 counts[TF_N_FAULTS])
{
  for (const char *sign; text != NULL && (sign = strchr (text, '=')) != NULL;) {
    char id[32] = "";
    char *end = NULL;
    const guint64 count = g_ascii_strtoull (sign + 1, &end, 10);

    memcpy (id, text, MIN ((gsize) (sign - text), sizeof id - 1));
    counts[tf_fault_from_id (id)] = (guint16) MIN (count, G_MAXUINT16);
    text = end + (*end == ' ');
  }
}

TfEdit
tf_review_table_set (TfGameId id, const TfPosition *end, TfJudge judge,
                     const TfConclusion *conclusion)
{
  g_autofree char *faults = print_faults (conclusion->fault_counts);

  return (TfEdit){ "REPLACE INTO reviews SELECT id, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
                   g_variant_new ("(@ayutdssx)", tf_sql_board (&end->board), end->turn,
                                  end->play_ms,
                                  conclusion->has_accuracy ? conclusion->accuracy : TF_NO_ACCURACY,
                                  tf_judge_id (judge), faults, id) };
}

static gboolean
get_judge (sqlite3_stmt *row, int column, TfJudge *judge)
{
  const char *id = (const char *) sqlite3_column_text (row, column);

  for (*judge = 0; *judge < TF_N_JUDGES; ++*judge)
    if (g_strcmp0 (id, tf_judge_id (*judge)) == 0)
      return TRUE;

  return FALSE;
}

void
tf_review_table_get (sqlite3_stmt *row, int first_column, TfSummary *summary)
{
  TfJudge judge = TF_JUDGE_COACH;
  double accuracy = TF_NO_ACCURACY;

  if (sqlite3_column_type (row, first_column) != SQLITE_NULL) {
    accuracy = sqlite3_column_double (row, first_column);
    summary->review =
        get_judge (row, first_column + 1, &judge) ? TF_REVIEW_CURRENT : TF_REVIEW_OUTDATED;
    parse_faults ((const char *) sqlite3_column_text (row, first_column + 2), summary->faults);
  }

  summary->accuracy = accuracy >= 0 ? MIN (accuracy, 1) : TF_NO_ACCURACY;
}

static GVariant *
describe_mistake (const TfPuzzle *mistake, gint64 now)
{
  return g_variant_new ("(xu@ayusx)", mistake->game, mistake->turn, tf_sql_board (&mistake->board),
                        mistake->played, tf_judge_id (mistake->judge), now);
}

TfEdit
tf_mistake_table_add (const TfPuzzle *mistake)
{
  return (
      TfEdit){ INSERT_MISTAKE
               "0, ?6 FROM games WHERE id = ?1 ON CONFLICT DO UPDATE"
               " SET (board, played, judge, rights, due) = (?3, ?4, ?5, 0, ?6) WHERE board != ?3",
               describe_mistake (mistake, 0) };
}

TfEdit
tf_mistake_table_note_answer (const TfPuzzle *mistake, gboolean right, gint64 now)
{
  /* One that is missed comes back, even if it was not yet kept. */
  return (TfEdit){ right ? "UPDATE mistakes SET due = " NEXT_DUE ", rights = min(rights + 1, 3)"
                           " WHERE (game, turn, board) = (?1, ?2, ?3)"
                         : INSERT_MISTAKE
                       "0, ?6 FROM games WHERE id = ?1 ON CONFLICT DO UPDATE"
                       " SET (board, played, judge, rights, due) = (?3, ?4, ?5, 0, ?6)",
                   describe_mistake (mistake, now) };
}

/* Only a move that can be made on the board is a mistake to set. */
static void
take_mistake (sqlite3_stmt *row, GArray *puzzles)
{
  TfPuzzle puzzle = {
    .game = sqlite3_column_int64 (row, 6),
    .turn = (guint) sqlite3_column_int (row, 7),
    .played = (TfDirection) sqlite3_column_int (row, 4),
  };
  TfVariant variant;
  TfBoard pushed;
  TfSlide slide;

  if (!tf_sql_get_variant (row, 0, &variant)
      || !tf_sql_get_board (row, 3, variant.size, TF_MAX_RANK - 1, &puzzle.board)
      || !get_judge (row, 5, &puzzle.judge) || puzzle.played >= TF_N_DIRECTIONS)
    return;

  puzzle.rules = variant.rules;
  pushed = puzzle.board;
  if (tf_rules_push (puzzle.rules, &pushed, puzzle.played, &slide))
    g_array_append_val (puzzles, puzzle);
}

gboolean
tf_mistake_table_read_due (sqlite3 *db, TfDueMistakes *due, GError **error)
{
  g_autoptr (GVariant) values = g_variant_ref_sink (g_variant_new ("(xu)", due->now, due->most));

  /* Those that were missed come first, and then those of the latest games. */
  g_array_set_size (due->puzzles, 0);
  return tf_sql_number (db, "SELECT count(*)" DUE_MISTAKES, values, &due->n_due, error)
         && tf_sql_rows (
             db,
             "SELECT rules, height, width, mistakes.board, mistakes.played, judge, game, "
             "turn" DUE_MISTAKES
             " ORDER BY due > 0 AND rights = 0 DESC, games.played DESC, game DESC, turn LIMIT ?2",
             values, (TfRowFunc) take_mistake, due->puzzles, error);
}
