#pragma once

#include "tf-loader.h"
#include "tf-sql.h"

typedef struct {
  TfGameId game;
  guint tries;
  guint made;
} TfTryQuery;

/* Counts the other tries that have the game's rules and first board, and a move. */
gboolean tf_try_query_run (sqlite3 *db, TfTryQuery *query, GError **error);
