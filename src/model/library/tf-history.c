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
  return &self->summary;
}

static int
compare_newest_first (const TfSummary *a, const TfSummary *b)
{
  return tf_summary_compare_played (b, a);
}

static int
compare_best_first (const TfSummary *a, const TfSummary *b)
{
  if (a->position.score == b->position.score)
    return compare_newest_first (a, b);

  return a->position.score > b->position.score ? -1 : 1;
}

static GListStore *
list_history (TfStore *store, gint64 order, GError **error)
{
  g_autoptr (GArray) summaries = tf_store_list (store, error);
  GListStore *items = NULL;

  if (summaries == NULL)
    return NULL;

  g_array_sort (summaries, (GCompareFunc) (order == TF_HISTORY_BEST_FIRST ? compare_best_first
                                                                          : compare_newest_first));

  items = g_list_store_new (TF_TYPE_HISTORY_ITEM);
  for (guint i = 0; i < summaries->len; i++) {
    g_autoptr (TfHistoryItem) item = g_object_new (TF_TYPE_HISTORY_ITEM, NULL);

    item->summary = g_array_index (summaries, TfSummary, i);
    g_list_store_append (items, item);
  }

  return items;
}

void
tf_history_query_async (TfLibrary *library, TfHistoryOrder order, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  const TfWork work = { (TfWorkFunc) list_history, g_object_unref, order };

  tf_library_work_async (library, work, cancellable, callback, user_data);
}

GListStore *
tf_history_query_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
