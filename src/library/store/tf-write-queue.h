#pragma once

#include "tf-game-table.h"
#include "tf-queued-games.h"

/* What the main loop has changed and the database may not hold yet: the current game, earlier games
 * until they are stored, and small edits. A change costs the same however far behind the disk is.
 * Any thread may call any function, and none uses the disk. */
typedef struct TfWriteQueue TfWriteQueue;

TfWriteQueue *tf_write_queue_new (void);
void tf_write_queue_free (TfWriteQueue *self);

/* These three are as in tf-queued-games.h. */
void tf_write_queue_begin_game (TfWriteQueue *self, const TfRecord *record,
                                const TfIdentity *identity);
void tf_write_queue_add_move (TfWriteQueue *self, const TfRecord *record);
void tf_write_queue_update_game (TfWriteQueue *self, const TfRecord *record);

/* 0 until a game has begun. */
TfGameId tf_write_queue_get_current_id (TfWriteQueue *self);

void tf_write_queue_set_deleted (TfWriteQueue *self, TfGameId id, gboolean deleted);

/* The last game that was deleted and is not restored, or 0. */
TfGameId tf_write_queue_get_latest_deleted (TfWriteQueue *self);

void tf_write_queue_set_starred (TfWriteQueue *self, TfGameId id, gboolean starred);

/* Brings the star up to date in a copy of a game, wherever that came from. */
void tf_write_queue_apply_star (TfWriteQueue *self, TfGameId id, TfGameInfo *info);

/* Tells the database again what this run has deleted and starred, as it may have gained those
 * games. */
void tf_write_queue_repeat_marks (TfWriteQueue *self);

/* Makes this run's deletions final, and not those of another that may still be going. */
void tf_write_queue_purge (TfWriteQueue *self);

/* The edit follows the games so far. */
void tf_write_queue_add_edit (TfWriteQueue *self, TfEdit edit);

/* The same for a record, which is also kept among the spares. */
void tf_write_queue_add_lasting_edit (TfWriteQueue *self, TfEdit edit);

/* The record is NULL if only the database holds the game. */
TfStoredGame tf_write_queue_copy_game (TfWriteQueue *self, TfGameId id);

/* Brings rows from the database up to date, and returns a TfSummary for each game. */
GArray *tf_write_queue_merge (TfWriteQueue *self, const GArray *rows);

/* All that was queued at one moment: arrays of TfGameWrite and of TfEdit. */
typedef struct {
  GArray *games;
  GArray *edits;
  gint64 stamp;
} TfBatch;

/* One batch at a time. Unless it ends as written, all of it is still to do. */
TfBatch tf_write_queue_begin_batch (TfWriteQueue *self);
void tf_write_queue_end_batch (TfWriteQueue *self, TfBatch *batch, gboolean written);

/* The same for saving somewhere else, at any time. All of it is still to do here. */
TfBatch tf_write_queue_begin_export (TfWriteQueue *self);
void tf_write_queue_end_export (TfWriteQueue *self, TfBatch *batch, gboolean written);

/* Begins an export of the latest games and the records that were stored, for when the file has lost
 * them. */
TfBatch tf_write_queue_begin_spares (TfWriteQueue *self);

/* Whether a game of the history has a change, or a new star, that is neither stored nor exported.
 */
gboolean tf_write_queue_has_unsaved (TfWriteQueue *self);

/* Returns the TfGameId of each game whose new star is not stored. */
GArray *tf_write_queue_list_unstored_stars (TfWriteQueue *self);

/* Makes a game of the batch a new one, under another id. */
void tf_write_queue_fork (TfWriteQueue *self, TfGameWrite *write);

gboolean tf_write_queue_is_due (TfWriteQueue *self);

/* Makes the next write happen, as when the database has been replaced. */
void tf_write_queue_make_due (TfWriteQueue *self);

/* Sleeps for the pause, and then until a write is due or the monotonic deadline. With 0 for that, a
 * batch that another thread wrote ends the wait too. Returns FALSE at once when stopped. */
gboolean tf_write_queue_wait (TfWriteQueue *self, GTimeSpan pause, gint64 deadline);
void tf_write_queue_stop (TfWriteQueue *self);
