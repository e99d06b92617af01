#pragma once

#include "tf-query.h"
#include "tf-stored-game.h"

/* Turns are stored in parts of this many, so a move rewrites one small row. */
#define TF_TURNS_PER_PART 256

typedef struct {
  TfSummary summary;
  gboolean deleted;
} TfGameRow;

/* The game's turns start at the given one, which begins a part. Earlier parts are kept. */
gboolean tf_game_table_write (sqlite3 *db, const TfStoredGame *game, guint first_turn,
                              GError **error);

/* Reads the game whose id is filled in. If its row is missing or bad, its rules are left NULL. */
gboolean tf_game_table_read (sqlite3 *db, TfStoredGame *game, GError **error);

/* Fills the array with a TfGameRow for each good row, by id. */
gboolean tf_game_table_list (sqlite3 *db, GArray *rows, GError **error);

/* Fills in the best score of each kind, by its index. */
gboolean tf_game_table_read_bests (sqlite3 *db, guint64 bests[TF_N_KINDS], GError **error);
