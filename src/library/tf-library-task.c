#include "tf-library-task.h"

static void
query_in_thread (GTask *task, TfLibrary *self, const TfQuery *query, GCancellable *cancellable)
{
  GError *error = NULL;
  gpointer result = query->run (tf_library_get_store (self), query->argument, cancellable, &error);

  if (error == NULL)
    g_task_return_pointer (task, result, query->free_result);
  else
    g_task_return_error (task, error);
}

void
tf_library_query_async (TfLibrary *self, TfQuery query, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (TF_IS_LIBRARY (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, query.source_tag);
  g_task_set_task_data (task, g_memdup2 (&query, sizeof query), g_free);
  g_task_run_in_thread (task, (GTaskThreadFunc) query_in_thread);
}

gpointer
tf_library_query_finish (TfLibrary *self, GAsyncResult *result, gpointer source_tag, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, source_tag), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
source_free (TfLibrarySource *source)
{
  g_object_unref (source->library);
  g_free (source);
}

TfLoader
tf_library_make_loader (TfLibrary *self, TfLibraryLoadFunc load, gint64 argument, guint turn)
{
  TfLibrarySource *source = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (self), (TfLoader){ 0 });

  source = g_new (TfLibrarySource, 1);
  *source = (TfLibrarySource){ g_object_ref (self), tf_library_get_store (self), argument, turn };
  return (TfLoader){ (TfLoadFunc) load, source, (GDestroyNotify) source_free };
}
