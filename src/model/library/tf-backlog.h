#pragma once

#include "tf-game-table.h"

/* What the main loop has changed and the database may not hold yet: the current game, earlier games
 * until they are stored, and small edits. A change costs the same however far behind the disk is.
 * Any thread may call any function, and none holds the lock while it uses the disk. */
typedef struct TfBacklog TfBacklog;

TfBacklog *tf_backlog_new (void);
void tf_backlog_free (TfBacklog *self);

/* Takes the game and makes it the current one. A game with no id yet is given one. */
void tf_backlog_begin_game (TfBacklog *self, TfStoredGame *game);
TfGameId tf_backlog_get_current_id (TfBacklog *self);

/* The first returns the game's highest score that may be a record. */
guint64 tf_backlog_add_move (TfBacklog *self, const TfRecord *record);
void tf_backlog_update_game (TfBacklog *self, const TfRecord *record);

void tf_backlog_set_deleted (TfBacklog *self, TfGameId id, gboolean deleted);

/* Queues a static statement and its values, as for tf_query_run(), to follow the games so far. */
void tf_backlog_add_edit (TfBacklog *self, const char *sql, GVariant *values);

/* Returns NULL if only the database holds the game. */
TfStoredGame *tf_backlog_copy_game (TfBacklog *self, TfGameId id);

/* Brings rows from the database up to date, and returns a TfSummary for each game that has a move
 * and is not deleted. */
GArray *tf_backlog_merge (TfBacklog *self, const GArray *rows);

/* Stores everything in one transaction; after an error, all is still to do. One thread at a time.
 */
gboolean tf_backlog_write (TfBacklog *self, sqlite3 *db, GError **error);
gboolean tf_backlog_is_due (TfBacklog *self);

/* Makes the next write happen, as when the database has been replaced. */
void tf_backlog_make_due (TfBacklog *self);

/* Sleeps for the pause, and then until a write is due. Returns FALSE at once when stopped. */
gboolean tf_backlog_wait (TfBacklog *self, GTimeSpan pause);
void tf_backlog_stop (TfBacklog *self);
