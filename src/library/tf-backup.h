#pragma once

#include "tf-library.h"

/* Backups that the player asks for. Each file is a library itself, and is written whole or not at
 * all. Play goes on meanwhile, and the library's busy and progress follow the first and the last.
 * Closing the library cancels those two. An error gives the cause, without the file's name. */

/* Saves every game, with the records, reviews and all else. */
void tf_backup_save_async (TfLibrary *library, GFile *file, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_backup_save_finish (TfLibrary *library, GAsyncResult *result, GError **error);

/* Tries to store all that is waiting, and fails with the cause if closing now would lose moves. */
void tf_backup_settle_async (TfLibrary *library, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_backup_settle_finish (TfLibrary *library, GAsyncResult *result, GError **error);

/* Saves the games that are only in memory, whatever is wrong with the library's own folder. */
void tf_backup_save_unsaved_async (TfLibrary *library, GFile *file, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_backup_save_unsaved_finish (TfLibrary *library, GAsyncResult *result, GError **error);

/* Numbers of games. */
typedef struct {
  /* That the history has gained. */
  guint added;
  /* That it had, and that now go further. */
  guint updated;
  /* That are damaged in the file. */
  guint lost;
} TfRestored;

/* Merges a backup or another library into this one. If it is cancelled, the games so far stay, and
 * doing it again brings the rest. */
void tf_backup_restore_async (TfLibrary *library, GFile *file, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_backup_restore_finish (TfLibrary *library, GAsyncResult *result, TfRestored *restored,
                                   GError **error);
