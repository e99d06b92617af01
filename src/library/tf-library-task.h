#pragma once

#include "tf-library-private.h"

/* What the library's queries and loaders share. The argument is an id, a seed or a choice. */

/* Runs on a worker thread, and returns its result or sets the error. */
typedef gpointer (*TfQueryFunc) (TfStore *store, gint64 argument, GCancellable *cancellable,
                                 GError **error);

typedef struct {
  /* The public function that starts it. */
  gpointer source_tag;
  TfQueryFunc run;
  GDestroyNotify free_result;
  gint64 argument;
} TfQuery;

void tf_library_query_async (TfLibrary *self, TfQuery query, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
gpointer tf_library_query_finish (TfLibrary *self, GAsyncResult *result, gpointer source_tag,
                                  GError **error);

/* The source of a loader that reads the library. */
typedef struct {
  TfLibrary *library;
  TfStore *store;
  gint64 argument;
  guint turn;
} TfLibrarySource;

typedef TfRecord *(*TfLibraryLoadFunc) (const TfLibrarySource *source, TfLoading *loading,
                                        GError **error);

TfLoader tf_library_make_loader (TfLibrary *self, TfLibraryLoadFunc load, gint64 argument,
                                 guint turn);
