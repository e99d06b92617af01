#include "tf-merge-tables.h"

typedef struct {
  const char *table;
  /* Which rows are copied, and what one does to a row with its key. */
  const char *filter;
  const char *conflict;
} Rule;

static const Rule usual_rule = { NULL, "TRUE", "DO NOTHING" };

static const Rule rules[] = {
  { "bests", "TRUE",
    "DO UPDATE SET score = max(score, excluded.score),"
    " unaided_score = max(unaided_score, excluded.unaided_score)" },
  { "best_times", "TRUE", "DO UPDATE SET ms = min(ms, excluded.ms)" },
  /* The rest of these two is about the file itself. */
  { "settings", "name = 'gnome-offered'", "DO NOTHING" },
  { "writers", "FALSE", "DO NOTHING" },
};

typedef struct {
  char *name;
  /* NULL if it belongs to no game. */
  char *game_column;
} Table;

struct TfMergeTables {
  sqlite3 *source;
  GArray *tables;
};

static void
table_clear (Table *table)
{
  g_free (table->name);
  g_free (table->game_column);
}

static void
take_table (sqlite3_stmt *row, GArray *tables)
{
  const Table table = { g_strdup ((const char *) sqlite3_column_text (row, 0)),
                        g_strdup ((const char *) sqlite3_column_text (row, 1)) };

  g_array_append_val (tables, table);
}

TfMergeTables *
tf_merge_tables_new (sqlite3 *source, GError **error)
{
  g_autoptr (TfMergeTables) self = g_new (TfMergeTables, 1);

  *self = (TfMergeTables){ source, g_array_new (FALSE, FALSE, sizeof (Table)) };
  g_array_set_clear_func (self->tables, (GDestroyNotify) table_clear);

  return tf_sql_rows (source,
                      "SELECT name, (SELECT [from] FROM pragma_foreign_key_list(name)"
                      "  WHERE [table] = 'games') FROM sqlite_schema"
                      " WHERE type = 'table' AND name NOT IN ('games', 'turns') ORDER BY rowid",
                      NULL, (TfRowFunc) take_table, self->tables, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
tf_merge_tables_free (TfMergeTables *self)
{
  g_array_unref (self->tables);
  g_free (self);
}

typedef struct {
  sqlite3_stmt *insert;
  GError *error;
} Copying;

static void
copy_row (sqlite3_stmt *row, Copying *copying)
{
  if (copying->error == NULL)
    tf_sql_insert_row (copying->insert, row, &copying->error);
}

static gboolean
copy_rows (const TfMergeTables *self, sqlite3 *db, const char *table, const Rule *rule,
           GError **error)
{
  g_autofree char *sql = g_strdup_printf ("SELECT * FROM %s WHERE %s", table, rule->filter);
  g_autoptr (sqlite3_stmt) insert = tf_sql_prepare_insert (db, table, rule->conflict, error);
  Copying copying = { insert };

  if (insert == NULL
      || !tf_sql_rows (self->source, sql, NULL, (TfRowFunc) copy_row, &copying, error)) {
    g_clear_error (&copying.error);
    return FALSE;
  }

  if (copying.error == NULL)
    return TRUE;

  g_propagate_error (error, copying.error);
  return FALSE;
}

static gboolean
copy_rows_of_game (const TfMergeTables *self, sqlite3 *db, const Table *table, TfGameId id,
                   gboolean replace, GError **error)
{
  g_autofree char *filter = g_strdup_printf ("%s = %" G_GINT64_FORMAT, table->game_column, id);
  g_autofree char *any = g_strdup_printf ("SELECT 1 FROM %s WHERE %s LIMIT 1", table->name, filter);
  g_autofree char *clear = g_strdup_printf ("DELETE FROM %s WHERE %s", table->name, filter);
  gint64 theirs = FALSE;
  gint64 ours = FALSE;

  if (!tf_sql_number (self->source, any, NULL, &theirs, error)
      || (theirs && !replace && !tf_sql_number (db, any, NULL, &ours, error)))
    return FALSE;

  return !theirs || ours
         || (tf_sql_run (db, clear, NULL, error)
             && copy_rows (self, db, table->name, &(Rule){ NULL, filter, usual_rule.conflict },
                           error));
}

gboolean
tf_merge_tables_copy_game (TfMergeTables *self, sqlite3 *db, TfGameId id, gboolean replace,
                           GError **error)
{
  for (guint i = 0; i < self->tables->len; i++) {
    const Table *table = &g_array_index (self->tables, Table, i);

    if (table->game_column != NULL && !copy_rows_of_game (self, db, table, id, replace, error))
      return FALSE;
  }

  return TRUE;
}

static const Rule *
find_rule (const char *table)
{
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (g_str_equal (rules[i].table, table))
      return &rules[i];

  return &usual_rule;
}

gboolean
tf_merge_tables_copy_rest (sqlite3 *db, TfMergeTables *self, GError **error)
{
  for (guint i = 0; i < self->tables->len; i++) {
    const Table *table = &g_array_index (self->tables, Table, i);

    if (table->game_column == NULL
        && !copy_rows (self, db, table->name, find_rule (table->name), error))
      return FALSE;
  }

  return TRUE;
}
