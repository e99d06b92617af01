#include "tf-best-times.h"

#include "tf-library-task.h"
#include "tf-time-table.h"

typedef struct {
  guint variant;
  TfBestTimes times;
} Reading;

static gboolean
read_times (sqlite3 *db, Reading *reading, GError **error)
{
  reading->times = (TfBestTimes){ 0 };
  return tf_time_table_read (db, reading->variant, reading->times.ms, error);
}

/* While the library cannot be written, they wait, and the times so far are the answer. */
static void
take_older_games (TfStore *store, GCancellable *cancellable)
{
  gint64 left = 0;

  tf_store_read (store, (TfSqlFunc) tf_time_table_count_untimed, &left, cancellable, NULL);
  while (left > 0 && !g_cancellable_is_cancelled (cancellable)
         && tf_store_write (store, (TfSqlFunc) tf_time_table_take_untimed, &left, NULL))
    continue;
}

static TfBestTimes *
gather (TfStore *store, gint64 variant, GCancellable *cancellable, GError **error)
{
  Reading reading = { (guint) variant };

  take_older_games (store, cancellable);
  return tf_store_read (store, (TfSqlFunc) read_times, &reading, cancellable, error)
             ? g_memdup2 (&reading.times, sizeof reading.times)
             : NULL;
}

void
tf_best_times_query_async (TfLibrary *library, TfVariant variant, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  const TfQuery query = { tf_best_times_query_async, (TfQueryFunc) gather, g_free,
                          tf_variant_index (variant) };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

TfBestTimes *
tf_best_times_query_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_query_finish (library, result, tf_best_times_query_async, error);
}
