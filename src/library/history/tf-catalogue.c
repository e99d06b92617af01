#include "tf-catalogue.h"

#include "tf-library-task.h"

static void
catalogue_clear (TfCatalogue *self)
{
  g_ptr_array_unref (self->games);
  g_array_unref (self->summaries);
}

TfCatalogue *
tf_catalogue_ref (TfCatalogue *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
tf_catalogue_unref (TfCatalogue *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) catalogue_clear);
}

static int
compare_played (const TfSummary *const *a, const TfSummary *const *b)
{
  return tf_summary_compare_played (*a, *b);
}

/* A summary is large, so it stays where it is, and only pointers are sorted. */
static GPtrArray *
list_in_order (GArray *summaries)
{
  GPtrArray *games = g_ptr_array_sized_new (summaries->len);

  for (guint i = 0; i < summaries->len; i++)
    if (tf_summary_is_listed (&g_array_index (summaries, TfSummary, i)))
      g_ptr_array_add (games, &g_array_index (summaries, TfSummary, i));

  g_ptr_array_sort (games, (GCompareFunc) compare_played);
  return games;
}

static TfCatalogue *
read_catalogue (TfStore *store, gint64 unused, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) summaries = NULL;
  TfBest bests[TF_N_VARIANTS] = { 0 };
  TfCatalogue *self = NULL;

  /* Held for both, or another long query could come between them. */
  tf_store_lock (store);
  if (tf_store_read (store, (TfSqlFunc) tf_game_table_read_bests, bests, cancellable, error))
    summaries = tf_store_list (store, cancellable, error);
  tf_store_unlock (store);
  if (summaries == NULL)
    return NULL;

  self = g_atomic_rc_box_new (TfCatalogue);
  self->games = list_in_order (summaries);
  self->summaries = g_steal_pointer (&summaries);
  for (guint i = 0; i < TF_N_VARIANTS; i++) {
    self->best_scores[i] = bests[i].score;
    self->best_unaided_scores[i] = bests[i].unaided_score;
  }

  return self;
}

void
tf_catalogue_query_async (TfLibrary *library, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  const TfQuery query = { tf_catalogue_query_async, (TfQueryFunc) read_catalogue,
                          (GDestroyNotify) tf_catalogue_unref };

  tf_library_query_async (library, query, cancellable, callback, user_data);
}

TfCatalogue *
tf_catalogue_query_finish (TfLibrary *library, GAsyncResult *result, GError **error)
{
  return tf_library_query_finish (library, result, tf_catalogue_query_async, error);
}
