#include "tf-schema.h"

#include <glib/gi18n.h>

/* "2048" in ASCII. */
#define APPLICATION_ID 0x32303438

/* Each script makes the next version from the one before. A released script never changes. */
static const char *const migrations[] = {
  "CREATE TABLE games ("
  "  id INTEGER PRIMARY KEY, rules TEXT NOT NULL, seed INTEGER NOT NULL,"
  "  height INTEGER NOT NULL, width INTEGER NOT NULL,"
  "  origin INTEGER NOT NULL, started INTEGER NOT NULL, undos INTEGER NOT NULL,"
  "  hints INTEGER NOT NULL, autoplayed INTEGER NOT NULL, celebrated INTEGER NOT NULL,"
  "  board BLOB NOT NULL, moves INTEGER NOT NULL, score INTEGER NOT NULL,"
  "  play_ms INTEGER NOT NULL, length INTEGER NOT NULL, played INTEGER NOT NULL,"
  "  first_board BLOB NOT NULL, first_score INTEGER NOT NULL, revision INTEGER NOT NULL,"
  "  deleted INTEGER NOT NULL DEFAULT 0"
  ") STRICT;"
  "CREATE INDEX deleted_games ON games (id) WHERE deleted;"
  "CREATE TABLE turns ("
  "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, part INTEGER NOT NULL,"
  "  packed BLOB NOT NULL, PRIMARY KEY (game, part)"
  ") STRICT;"
  "CREATE TABLE bests ("
  "  rules TEXT NOT NULL, height INTEGER NOT NULL, width INTEGER NOT NULL,"
  "  score INTEGER NOT NULL, PRIMARY KEY (rules, height, width)"
  ") STRICT;"
  "CREATE TABLE gnome_scores ("
  "  side INTEGER NOT NULL, score INTEGER NOT NULL, time INTEGER NOT NULL, name TEXT NOT NULL,"
  "  PRIMARY KEY (side, score, time, name)"
  ") STRICT;"
  "CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT;",

  /* A review holds the position that it ended on, and counts only while its game stands there. */
  "CREATE TABLE reviews ("
  "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, end_board BLOB NOT NULL,"
  "  end_moves INTEGER NOT NULL, end_play_ms INTEGER NOT NULL, accuracy REAL NOT NULL"
  ") STRICT;",

  /* Older games do not say when help began, so it counts from their first move. */
  "ALTER TABLE games ADD computer_turn INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD fingerprint INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD own_score INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD own_moves INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD own_tile INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD own_over INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD unaided_score INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD unaided_moves INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD unaided_tile INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD unaided_over INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE bests ADD unaided_score INTEGER NOT NULL DEFAULT 0;"
  "CREATE TABLE writers (id INTEGER PRIMARY KEY, stamp INTEGER NOT NULL) STRICT;"
  "ALTER TABLE reviews ADD judge TEXT NOT NULL DEFAULT '1.0';"
  "ALTER TABLE reviews ADD faults TEXT NOT NULL DEFAULT '';"
  "CREATE TABLE mistakes ("
  "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, turn INTEGER NOT NULL,"
  "  board BLOB NOT NULL, played INTEGER NOT NULL, judge TEXT NOT NULL,"
  "  rights INTEGER NOT NULL, due INTEGER NOT NULL, PRIMARY KEY (game, turn)"
  ") STRICT;"
  "UPDATE games SET computer_turn = 1 WHERE autoplayed;"
  "UPDATE games SET (own_score, own_moves, own_tile, own_over) ="
  "  (score, moves, highest_tile(height, width, board), is_over(height, width, board))"
  "  WHERE origin IN (0, 1) AND moves > 0 AND NOT autoplayed;"
  "UPDATE games SET (unaided_score, unaided_moves, unaided_tile, unaided_over) ="
  "  (own_score, own_moves, own_tile, own_over) WHERE undos = 0 AND hints = 0;"
  "UPDATE bests SET unaided_score = best FROM ("
  "  SELECT rules AS r, height AS h, width AS w, max(unaided_score) AS best FROM games"
  "  GROUP BY r, h, w) WHERE (rules, height, width) = (r, h, w);",

  /* Reading the times of older games means replaying them, which is too slow for a launch. */
  "ALTER TABLE games ADD strict INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD starred INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD clock_ms INTEGER NOT NULL DEFAULT 0;"
  "ALTER TABLE games ADD late INTEGER NOT NULL DEFAULT 0;"
  "CREATE TABLE best_times ("
  "  rules TEXT NOT NULL, height INTEGER NOT NULL, width INTEGER NOT NULL,"
  "  tile INTEGER NOT NULL, ms INTEGER NOT NULL, PRIMARY KEY (rules, height, width, tile)"
  ") STRICT;"
  "CREATE TABLE untimed_games (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;"
  "INSERT INTO untimed_games SELECT id FROM games WHERE unaided_moves > 0 AND undos = 0;",
};

#define LATEST_VERSION ((gint64) G_N_ELEMENTS (migrations))

static gboolean
get_version (sqlite3 *db, gint64 *version, GError **error)
{
  return tf_sql_number (db, "PRAGMA user_version", NULL, version, error);
}

gboolean
tf_schema_check (sqlite3 *db, GError **error)
{
  gint64 application = 0;
  gint64 version = 0;

  if (!tf_sql_number (db, "PRAGMA application_id", NULL, &application, error)
      || !get_version (db, &version, error))
    return FALSE;

  if (version > LATEST_VERSION) {
    g_set_error_literal (error, TF_DATABASE_ERROR, TF_DATABASE_ERROR_NEWER,
                         _ ("The library of games is from a newer release of Twofold"));
    return FALSE;
  }

  return (application == APPLICATION_ID && version > 0) || tf_sql_fail_as_damaged (error);
}

/* The arguments are a height, a width and cells. Bad ones give an empty board. */
static TfBoard
get_board (sqlite3_value **arguments)
{
  const guint64 rows = (guint64) sqlite3_value_int64 (arguments[0]);
  const guint64 columns = (guint64) sqlite3_value_int64 (arguments[1]);
  TfBoard board = { TF_DEFAULT_SIZE };

  if (tf_size_is_valid (rows, columns)
      && sqlite3_value_bytes (arguments[2]) == (int) (rows * columns)) {
    board.size = (TfSize){ rows, columns };
    memcpy (board.cells, sqlite3_value_blob (arguments[2]), rows * columns);
  }

  return board;
}

static void
highest_tile (sqlite3_context *context, int count, sqlite3_value **arguments)
{
  const TfBoard board = get_board (arguments);

  sqlite3_result_int (context, tf_board_highest (&board));
}

static void
is_over (sqlite3_context *context, int count, sqlite3_value **arguments)
{
  const TfBoard board = get_board (arguments);

  sqlite3_result_int (context, tf_board_is_over (&board));
}

static gboolean
run_migrations (sqlite3 *db, gint64 target, GError **error)
{
  gint64 version = 0;

  /* Asked again, as another process may have migrated before this one got the lock. */
  if (!get_version (db, &version, error))
    return FALSE;

  sqlite3_create_function (db, "highest_tile", 3, SQLITE_UTF8, NULL, highest_tile, NULL, NULL);
  sqlite3_create_function (db, "is_over", 3, SQLITE_UTF8, NULL, is_over, NULL, NULL);

  for (; version < target; version++) {
    g_autofree char *script = g_strdup_printf ("%s PRAGMA user_version = %" G_GINT64_FORMAT,
                                               migrations[version], version + 1);

    if (!tf_sql_run_script (db, script, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
tf_schema_migrate (sqlite3 *db, GError **error)
{
  gint64 version = 0;

  if (!get_version (db, &version, error))
    return FALSE;

  return version == LATEST_VERSION
         || (tf_sql_run_script (db, "BEGIN IMMEDIATE", error)
             && tf_sql_end (db, run_migrations (db, LATEST_VERSION, error), error));
}

gboolean
tf_schema_create (sqlite3 *db, sqlite3 *like, GError **error)
{
  gint64 version = LATEST_VERSION;

  return (like == NULL || get_version (like, &version, error))
         && tf_sql_run_script (db, "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID), error)
         && run_migrations (db, MIN (version, LATEST_VERSION), error);
}

GPtrArray *
tf_schema_list_tables (sqlite3 *db, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  return tf_sql_rows (db, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid",
                      NULL, tf_sql_take_text, names, error)
             ? g_steal_pointer (&names)
             : NULL;
}
