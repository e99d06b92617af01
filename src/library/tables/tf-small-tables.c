#include "tf-small-tables.h"

#include "tf-format.h"

static gboolean
read_setting (sqlite3 *db, const char *name, gint64 *value, GError **error)
{
  return tf_sql_number (db, "SELECT value FROM settings WHERE name = ?",
                        g_variant_new ("(s)", name), value, error);
}

static TfEdit
write_setting (const char *name, gint64 value)
{
  return (TfEdit){ TF_SQL_OFTEN
                   "INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2"
                   " WHERE value != ?2",
                   g_variant_new ("(sx)", name, value) };
}

gboolean
tf_settings_table_read (sqlite3 *db, TfLibraryState *state, GError **error)
{
  *state = (TfLibraryState){ 0 };
  return read_setting (db, "current-game", &state->current_game, error)
         && tf_game_table_read_summary (db, state->current_game, &state->current_summary, error)
         && read_setting (db, "gnome-offered", &state->gnome_offered, error)
         && tf_game_table_read_bests (db, state->bests, error);
}

TfEdit
tf_settings_table_set_current_game (TfGameId id)
{
  return write_setting ("current-game", id);
}

TfEdit
tf_settings_table_note_gnome_offered (void)
{
  return write_setting ("gnome-offered", TRUE);
}

gboolean
tf_writer_table_sign (sqlite3 *db, const TfSignature *signature, GError **error)
{
  /* The last of the old ones stays, as a run that has not yet written may know the file by it. */
  return tf_sql_run (db,
                     "DELETE FROM writers"
                     " WHERE stamp < (SELECT max(stamp) FROM writers WHERE stamp < ?)",
                     g_variant_new ("(x)", signature->stamp - TF_LONGEST_RUN), error)
         && tf_sql_run (db, "REPLACE INTO writers VALUES (?, ?)",
                        g_variant_new ("(xx)", signature->id, signature->stamp), error);
}

gboolean
tf_writer_table_has (sqlite3 *db, const TfSignature *signature, gboolean *has, GError **error)
{
  gint64 stamp = 0;
  const gboolean read = tf_sql_number (db, "SELECT stamp FROM writers WHERE id = ?",
                                       g_variant_new ("(x)", signature->id), &stamp, error);

  *has = stamp >= signature->stamp;
  return read;
}

static void
take_signature (sqlite3_stmt *row, TfSignature *signature)
{
  *signature = (TfSignature){ sqlite3_column_int64 (row, 0), sqlite3_column_int64 (row, 1) };
}

gboolean
tf_writer_table_read_latest (sqlite3 *db, TfSignature *signature, GError **error)
{
  return tf_sql_rows (db, "SELECT id, stamp FROM writers ORDER BY stamp DESC LIMIT 1", NULL,
                      (TfRowFunc) take_signature, signature, error);
}

static void
take_score (sqlite3_stmt *row, GArray *scores)
{
  const TfGnomeScore score = {
    .side = (guint) sqlite3_column_int (row, 0),
    .score = (guint64) sqlite3_column_int64 (row, 1),
    .time = (gint64) MIN ((guint64) sqlite3_column_int64 (row, 2), TF_FORMAT_MAX_TIME),
    .name = g_utf8_make_valid ((const char *) sqlite3_column_text (row, 3), -1),
  };

  g_array_append_val (scores, score);
}

gboolean
tf_gnome_table_read (sqlite3 *db, GArray *scores, GError **error)
{
  g_array_set_size (scores, 0);
  return tf_sql_rows (db,
                      "SELECT side, score, time, name FROM gnome_scores"
                      " ORDER BY side, score DESC, time",
                      NULL, (TfRowFunc) take_score, scores, error);
}

TfEdit
tf_gnome_table_add (const TfGnomeScore *score)
{
  return (TfEdit){ "INSERT OR IGNORE INTO gnome_scores VALUES (?, ?, ?, ?)",
                   g_variant_new ("(utxs)", score->side, score->score, score->time, score->name) };
}
