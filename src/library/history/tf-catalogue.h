#pragma once

#include "tf-library.h"

/* The library as it stood at one moment, without the turns. It never changes, and the history and
 * the statistics answer each question from it without going back to the disk. */
typedef struct {
  /* A const TfSummary for each game that is listed, the oldest first. */
  GPtrArray *games;
  /* By the index of the variant. They stand when their games are deleted. */
  guint64 best_scores[TF_N_VARIANTS];
  guint64 best_unaided_scores[TF_N_VARIANTS];

  /* Private. */
  GArray *summaries;
} TfCatalogue;

void tf_catalogue_query_async (TfLibrary *library, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
TfCatalogue *tf_catalogue_query_finish (TfLibrary *library, GAsyncResult *result, GError **error);

TfCatalogue *tf_catalogue_ref (TfCatalogue *self);
void tf_catalogue_unref (TfCatalogue *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfCatalogue, tf_catalogue_unref)
