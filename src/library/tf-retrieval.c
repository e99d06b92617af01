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

typedef struct {
  TfLibrary *library;
  TfLoader outside;
} Opening;

static void
opening_free (Opening *self)
{
  if (self->outside.free_source != NULL)
    self->outside.free_source (self->outside.source);
  g_object_unref (self->library);
  g_free (self);
}

static TfGameId
find_opened (TfStore *store, const TfRecord *record, GCancellable *cancellable)
{
  g_autoptr (GArray) games = tf_store_list (store, cancellable, NULL);

  for (guint i = 0; games != NULL && i < games->len; i++) {
    const TfSummary *game = &g_array_index (games, TfSummary, i);

    if (game->info.fingerprint == tf_record_get_info (record)->fingerprint && !game->deleted
        && (game->length == 0 || !tf_record_get_kind (record).retried))
      return game->id;
  }

  return 0;
}

static TfRecord *
open_once (const Opening *self, TfLoading *loading, GError **error)
{
  TfStore *store = tf_library_get_store (self->library);
  g_autoptr (TfRecord) record = self->outside.load (self->outside.source, loading, error);
  g_autoptr (GError) damage = NULL;
  TfGameId opened = 0;

  if (record == NULL)
    return NULL;

  tf_record_edit_info (record)->fingerprint = tf_record_compute_fingerprint (record);
  if ((opened = find_opened (store, record, loading->cancellable)) != 0) {
    TfRecord *stored = tf_store_resume (store, opened, loading, &damage);

    if (damage == NULL)
      return stored;
  }

  tf_record_ensure_seed (record);
  return g_steal_pointer (&record);
}

TfLoader
tf_retrieval_open_once (TfLibrary *library, TfLoader outside)
{
  Opening *opening = NULL;

  g_return_val_if_fail (TF_IS_LIBRARY (library), outside);

  opening = g_new (Opening, 1);
  *opening = (Opening){ g_object_ref (library), outside };
  return (TfLoader){ (TfLoadFunc) open_once, opening, (GDestroyNotify) opening_free };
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
