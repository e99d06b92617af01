#pragma once

#include "tf-merge.h"

/* The thread that recovers the library and renews its automatic backup. It also lets the player's
 * backups and restorations run, one job at a time. It wakes the store's news as its progress
 * changes. */
typedef struct TfKeeper TfKeeper;

/* Takes up any recovery that an earlier run left. */
TfKeeper *tf_keeper_new (TfStore *store);

/* Cancels every job, and waits for the one that is running. */
void tf_keeper_stop (TfKeeper *self);
void tf_keeper_free (TfKeeper *self);

/* These never wait for the disk. An automatic backup does not count as being busy. */
void tf_keeper_recover_soon (TfKeeper *self);
void tf_keeper_note_change (TfKeeper *self);
gboolean tf_keeper_is_busy (TfKeeper *self, double *progress);

/* These are for a worker thread. */
gboolean tf_keeper_back_up (TfKeeper *self, GFile *file, GCancellable *cancellable, GError **error);
gboolean tf_keeper_restore (TfKeeper *self, GFile *file, TfMergeTally *tally,
                            GCancellable *cancellable, GError **error);
