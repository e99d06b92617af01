#pragma once

#include "tf-progress.h"
#include "tf-store.h"

/* Copies of the library, made while play goes on. Each is a library itself, with every table. */

/* How long until the automatic backup should be renewed: 0 if now, and -1 if nothing has changed.
 */
GTimeSpan tf_snapshot_get_wait (TfStore *store);

/* A copy that shows damage starts a recovery, and does not take the last backup's place. */
gboolean tf_snapshot_renew_backup (TfStore *store, GCancellable *cancellable, GError **error);

/* Both replace the file whole or not at all. The first saves every game. The second saves those
 * that are in memory or newly starred, and needs neither the library's file nor room anywhere else.
 */
gboolean tf_snapshot_save_all (TfStore *store, GFile *file, const TfProgress *progress,
                               GError **error);
gboolean tf_snapshot_save_unsaved (TfStore *store, GFile *file, GCancellable *cancellable,
                                   GError **error);

/* Whether that is the library's own file, by any name. */
gboolean tf_snapshot_is_library (TfStore *store, GFile *file);

/* A temporary file, which is deleted as it is freed. */
typedef GFile TfScratchFile;

TfScratchFile *tf_scratch_file_new (GError **error);
void tf_scratch_file_free (TfScratchFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfScratchFile, tf_scratch_file_free)
