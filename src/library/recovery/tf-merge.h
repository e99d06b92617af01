#pragma once

#include "tf-progress.h"
#include "tf-store.h"

/* Merges other libraries into the store, a few games at a time, so that play goes on. It makes no
 * duplicates, and may be interrupted and repeated. Recovery and restoring are both this. */
typedef struct TfMerge TfMerge;

typedef struct {
  /* Games that the history has gained, and games of it that now go further. */
  guint added;
  guint updated;
  /* Of the games that the files had, those that the library has whole and those that it has not. */
  guint whole;
  guint lost;
  /* Whether the first file could say which games it had. */
  gboolean complete;
} TfMergeTally;

typedef enum {
  /* The files hold what the library had. Deleted games stay deleted. */
  TF_MERGE_RECOVER,
  /* The player wants the files' games, even those deleted since. */
  TF_MERGE_RESTORE,
} TfMergePurpose;

TfMerge *tf_merge_new (TfStore *store, TfMergePurpose purpose);

/* Tells the main loop of what has been merged, even if that is not all. */
void tf_merge_free (TfMerge *self);

gboolean tf_merge_add_file (TfMerge *self, const char *path, const TfProgress *progress,
                            GError **error);

/* Puts what was merged safely on the disk, and counts it. */
gboolean tf_merge_finish (TfMerge *self, TfMergeTally *tally, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfMerge, tf_merge_free)
