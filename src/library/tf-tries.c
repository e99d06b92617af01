#include "tf-tries.h"

#include "tf-library-task.h"
#include "tf-try-query.h"

static TfTally *
count (TfStore *store, TfGameId game, GCancellable *cancellable, GError **error)
{
  TfTryQuery query = { game };

  if (!tf_store_read (store, (TfSqlFunc) tf_try_query_run, &query, cancellable, error))
    return NULL;

  return g_memdup2 (&(TfTally){ query.tries, query.made }, sizeof (TfTally));
}

void
tf_tries_count_async (TfLibrary *library, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  const TfQuery query = { tf_tries_count_async, (TfQueryFunc) count, g_free,
                          tf_library_get_current_id (library) };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

gboolean
tf_tries_count_finish (TfLibrary *library, GAsyncResult *result, TfTally *tally, GError **error)
{
  g_autofree TfTally *counted =
      tf_library_query_finish (library, result, tf_tries_count_async, error);

  if (counted != NULL)
    *tally = *counted;

  return counted != NULL;
}

TfTally
tf_tally_with (TfTally tally, const TfRecord *record)
{
  const gboolean made = tf_record_get_info (record)->celebrated;

  tally.tries += made || tf_board_is_over (&tf_record_get_position (record)->board);
  tally.made += made != FALSE;
  return tally;
}
