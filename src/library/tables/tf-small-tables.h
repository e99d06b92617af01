#pragma once

#include "tf-game-table.h"
#include "tf-gnome-scores.h"

/* The tables beside the games: settings, writers, and the scores from GNOME 2048. */

/* What a launch needs to know. */
typedef struct {
  TfGameId current_game;
  TfSummary current_summary;
  gint64 gnome_offered;
  TfBest bests[TF_N_VARIANTS];
} TfLibraryState;

gboolean tf_settings_table_read (sqlite3 *db, TfLibraryState *state, GError **error);
TfEdit tf_settings_table_set_current_game (TfGameId id);
TfEdit tf_settings_table_note_gnome_offered (void);

/* A run of the program, and a time at which it wrote to the library. */
typedef struct {
  gint64 id;
  gint64 stamp;
} TfSignature;

gboolean tf_writer_table_sign (sqlite3 *db, const TfSignature *signature, GError **error);

/* Leaves the signature as it was if there is none. */
gboolean tf_writer_table_read_latest (sqlite3 *db, TfSignature *signature, GError **error);

/* A later one of the same run counts too. */
gboolean tf_writer_table_has (sqlite3 *db, const TfSignature *signature, gboolean *has,
                              GError **error);

/* Fills an array of TfGnomeScore, by board size and then best first. */
gboolean tf_gnome_table_read (sqlite3 *db, GArray *scores, GError **error);
TfEdit tf_gnome_table_add (const TfGnomeScore *score);
