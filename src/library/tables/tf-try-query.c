#include "tf-try-query.h"

typedef enum {
  COLUMN_VARIANT,
  COLUMN_ORIGIN = 3,
  COLUMN_CELEBRATED,
  COLUMN_FIRST_BOARD,
  COLUMN_BOARD,
} Column;

static void
take_try (sqlite3_stmt *row, TfTryQuery *query)
{
  const guint64 origin = (guint64) sqlite3_column_int64 (row, COLUMN_ORIGIN);
  TfVariant variant;
  TfBoard first;
  TfBoard last;
  TfGameKind tallied;
  TfGameKind kind;
  TfRank goal = 0;

  if (origin >= TF_ORIGIN_BLANK || !tf_sql_get_variant (row, COLUMN_VARIANT, &variant)
      || !tf_sql_get_board (row, COLUMN_FIRST_BOARD, variant.size, TF_MAX_TYPED_RANK, &first)
      || !tf_sql_get_board (row, COLUMN_BOARD, variant.size, TF_MAX_RANK, &last))
    return;

  kind = tf_game_kind ((TfOrigin) origin, variant.size);
  if (!kind.retried)
    return;

  /* A win outlasts undo, but that of a typed board may have been for a lower goal. */
  tallied = tf_game_kind (TF_ORIGIN_TRY, variant.size);
  goal = tf_game_kind_get_goal (&tallied, &first);
  query->tries++;
  query->made += tf_board_highest (&last) >= goal
                 || (sqlite3_column_int (row, COLUMN_CELEBRATED) != 0
                     && tf_game_kind_get_goal (&kind, &first) == goal);
}

gboolean
tf_try_query_run (sqlite3 *db, TfTryQuery *query, GError **error)
{
  *query = (TfTryQuery){ query->game };

  return tf_sql_rows (db,
                      "SELECT rules, height, width, origin, celebrated, first_board, board"
                      " FROM games WHERE id != ?1 AND length > 0 AND NOT deleted"
                      " AND (rules, height, width, first_board)"
                      " = (SELECT rules, height, width, first_board FROM games WHERE id = ?1)",
                      g_variant_new ("(x)", query->game), (TfRowFunc) take_try, query, error);
}
