#pragma once

#include "tf-sql.h"

#include <glib/gstdio.h>

/* The files beside the library. One whose name ends in ".pending" stands for a recovery that is
 * still to be done, so that a later run takes it up if this one cannot finish. Each function takes
 * the library's path. */

typedef enum {
  /* The damaged file is kept for good, under the same name without that ending. */
  TF_PENDING_DAMAGED,
  /* It is a sound copy of games that the library had before another file took its place. */
  TF_PENDING_REPLACED,
  /* The library is gone, and there is only the automatic backup. */
  TF_PENDING_MISSING,
} TfPendingKind;

typedef struct {
  TfPendingKind kind;
  /* Removing it ends the recovery. */
  char *marker;
  /* NULL if the library is missing. */
  char *source;
  /* Of the source, when the recovery was found. */
  GStatBuf status;
} TfPending;

char *tf_aside_get_backup_path (const char *path);

/* Returns a path at which to build a file before it takes its name, and clears away earlier ones.
 */
char *tf_aside_get_partial_path (const char *path, const char *purpose);

/* Puts a partial file on the disk, and gives it its name. */
gboolean tf_aside_finish_partial (const char *partial, const char *final, GError **error);

/* Each leaves a recovery pending. The last does so only if there is a backup. */
gboolean tf_aside_add_damaged (const char *path, GError **error);
gboolean tf_aside_add_replaced (const char *path, sqlite3 *old, GError **error);
gboolean tf_aside_add_missing (const char *path, GError **error);

/* Returns whether any recovery is pending, and describes one if asked. */
gboolean tf_aside_find_pending (const char *path, TfPending *pending);
void tf_pending_clear (TfPending *self);

/* A damaged file may be one that was still being copied in. If it has changed since, this makes its
 * recovery pending again and returns TRUE. */
gboolean tf_pending_renew (const TfPending *self);

/* Whether the file is gone, or no longer as it was. */
gboolean tf_aside_has_changed (const char *path, const GStatBuf *before);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TfPending, tf_pending_clear)
