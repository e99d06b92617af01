#pragma once

#include "tf-sql.h"
#include "tf-stored-game.h"

/* What a run of the program left behind is cleared away after this long. */
#define TF_LONGEST_RUN (30 * G_TIME_SPAN_DAY)

typedef struct {
  guint64 score;
  guint64 unaided_score;
} TfBest;

/* The database already has so many of the game's turns. */
gboolean tf_game_table_write (sqlite3 *db, const TfStoredGame *game, guint kept_turns,
                              GError **error);

/* It is all zero for a game that is not there, or whose row is damaged. */
gboolean tf_game_table_read_summary (sqlite3 *db, TfGameId id, TfSummary *summary, GError **error);

/* Both give 0 for a game that is not there. */
gboolean tf_game_table_read_revision (sqlite3 *db, TfGameId id, gint64 *revision, GError **error);
gboolean tf_game_table_read_length (sqlite3 *db, TfGameId id, gint64 *length, GError **error);

/* A game is first marked with the time, which can be undone, and removed by a later purge. */
TfEdit tf_game_table_mark_deleted (TfGameId id, gboolean deleted);
TfEdit tf_game_table_purge (TfGameId id);
TfEdit tf_game_table_purge_before (gint64 time);

/* Reads the game whose id is filled in. If its row is missing or bad, its rules are left NULL. */
gboolean tf_game_table_read (sqlite3 *db, TfPackedGame *game, GError **error);

/* Fills the array with a TfSummary for each good row, by id. */
gboolean tf_game_table_list (sqlite3 *db, GArray *rows, GError **error);

/* Fills in the best score of each variant, by its index. */
gboolean tf_game_table_read_bests (sqlite3 *db, TfBest bests[TF_N_VARIANTS], GError **error);
