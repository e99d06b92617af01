#pragma once

#include "tf-sql.h"
#include "tf-summary.h"

/* Merges every table but those of the games and their turns, as the schema describes it. So a new
 * table is served as it is, if it has row ids and a primary key:
 *
 * - One with a foreign key to games belongs to its game. A game's rows there go together, and
 *   come from the library whose state of the game is kept, if that has any.
 * - Any other gains the rows whose keys it lacks, unless tf-merge-tables.c has a rule for it.
 */
typedef struct TfMergeTables TfMergeTables;

/* The source is a sound database of the latest version, and outlives this. */
TfMergeTables *tf_merge_tables_new (sqlite3 *source, GError **error);
void tf_merge_tables_free (TfMergeTables *self);

/* Unless they may replace ours, a game's rows are copied only to tables that have none of it. */
gboolean tf_merge_tables_copy_game (TfMergeTables *self, sqlite3 *db, TfGameId id, gboolean replace,
                                    GError **error);

/* The tables that belong to no game. */
gboolean tf_merge_tables_copy_rest (sqlite3 *db, TfMergeTables *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfMergeTables, tf_merge_tables_free)
