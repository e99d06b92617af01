#include "tf-retrieval.h"

#include "tf-library-task.h"

static TfRecord *
resume (const TfLibrarySource *source, TfLoading *loading, GError **error)
{
  return tf_store_resume (source->store, source->argument, loading, error);
}

TfLoader
tf_retrieval_resume (TfLibrary *library, TfGameId id)
{
  return tf_library_make_loader (library, resume, id, 0);
}

static TfRecord *
branch (const TfLibrarySource *source, TfLoading *loading, GError **error)
{
  g_autoptr (TfRecord) record = tf_store_load (source->store, source->argument, loading, error);

  loading->identity = (TfIdentity){ 0 };
  return record != NULL
             ? tf_record_branch (record, MIN (source->turn, tf_record_get_length (record)))
             : NULL;
}

TfLoader
tf_retrieval_branch (TfLibrary *library, TfGameId id, guint turn)
{
  return tf_library_make_loader (library, branch, id, turn);
}

static TfRecord *
copy (TfStore *store, TfGameId id, GCancellable *cancellable, GError **error)
{
  return tf_store_load (store, id, &(TfLoading){ cancellable }, error);
}

void
tf_retrieval_copy_async (TfLibrary *library, TfGameId id, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  const TfQuery query = { tf_retrieval_copy_async, (TfQueryFunc) copy,
                          (GDestroyNotify) tf_record_free, id };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

TfRecord *
tf_retrieval_copy_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_query_finish (library, result, tf_retrieval_copy_async, error);
}
