#include "tf-history.h"

#include "tf-library-task.h"

struct _TfHistoryItem {
  GObject parent_instance;

  TfSummary summary;
};

G_DEFINE_FINAL_TYPE (TfHistoryItem, tf_history_item, G_TYPE_OBJECT)

static void
tf_history_item_class_init (TfHistoryItemClass *klass)
{
}

static void
tf_history_item_init (TfHistoryItem *self)
{
}

const TfSummary *
tf_history_item_get_summary (TfHistoryItem *self)
{
  g_return_val_if_fail (TF_IS_HISTORY_ITEM (self), NULL);

  return &self->summary;
}

int
tf_history_compare_newest_first (const TfHistoryItem *a, const TfHistoryItem *b, gpointer unused)
{
  return tf_summary_compare_played (&b->summary, &a->summary);
}

int
tf_history_compare_best_first (const TfHistoryItem *a, const TfHistoryItem *b, gpointer unused)
{
  if (a->summary.position.score == b->summary.position.score)
    return tf_history_compare_newest_first (a, b, NULL);

  return a->summary.position.score > b->summary.position.score ? -1 : 1;
}

static GListStore *
list_history (TfStore *store, gint64 unused, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) summaries = tf_store_list (store, cancellable, error);
  GListStore *items = NULL;

  if (summaries == NULL)
    return NULL;

  items = g_list_store_new (TF_TYPE_HISTORY_ITEM);
  for (guint i = 0; i < summaries->len && !g_cancellable_is_cancelled (cancellable); i++) {
    const TfSummary *summary = &g_array_index (summaries, TfSummary, i);
    g_autoptr (TfHistoryItem) item = NULL;

    if (!tf_summary_is_listed (summary))
      continue;

    item = g_object_new (TF_TYPE_HISTORY_ITEM, NULL);
    item->summary = *summary;
    g_list_store_append (items, item);
  }

  return items;
}

void
tf_history_query_async (TfLibrary *library, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  const TfQuery query = { tf_history_query_async, (TfQueryFunc) list_history, g_object_unref };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

GListStore *
tf_history_query_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_query_finish (library, result, tf_history_query_async, error);
}
