#pragma once

#include "tf-library.h"

/* The shortest time in which each tile was made without help, by its rank; or 0. */
typedef struct {
  guint64 ms[TF_MAX_RANK + 1];
} TfBestTimes;

/* The first query of a library from release 1.2 or before also goes through its games. Free the
 * result with g_free(). */
void tf_best_times_query_async (TfLibrary *library, TfVariant variant, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
TfBestTimes *tf_best_times_query_finish (TfLibrary *library, GAsyncResult *result, GError **error);
