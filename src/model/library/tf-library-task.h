#pragma once

#include "tf-library-private.h"

/* Runs on a worker thread, and returns its result or sets the error. */
typedef gpointer (*TfWorkFunc) (TfStore *store, gint64 argument, GError **error);

typedef struct {
  TfWorkFunc run;
  GDestroyNotify free_result;
  gint64 argument;
} TfWork;

/* The result is a GTask that gives a pointer. */
void tf_library_work_async (TfLibrary *self, TfWork work, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);

/* Runs a function that always returns a TfChoice, and acts on that. It ends with
 * tf_library_resume_finish(). */
void tf_library_choose_async (TfLibrary *self, TfWorkFunc choose, gint64 argument,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);
