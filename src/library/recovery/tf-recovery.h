#pragma once

#include "tf-aside.h"
#include "tf-merge.h"

/* Does every recovery that is pending, and posts a notice of what came back. After an error, the
 * rest is still pending. Each damaged file that it has read takes the place of the last. */
gboolean tf_recovery_run (TfStore *store, TfPending *last_damaged, const TfProgress *progress,
                          GError **error);

/* Merges a file that the player chose. */
gboolean tf_recovery_restore (TfStore *store, GFile *file, TfMergeTally *tally,
                              const TfProgress *progress, GError **error);
