#include "tf-history.h"

#include "tf-period.h"

struct _TfHistory {
  GObject parent_instance;

  TfCatalogue *catalogue;
  /* Of TfHistoryEntry, whose games are the catalogue's. */
  GArray *entries;
  /* The items that have been asked for, by their games' ids. */
  GHashTable *items;
};

static void tf_history_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TfHistory, tf_history, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      tf_history_list_model_init))

static TfHistoryEntry *
entry_at (const GArray *entries, guint position)
{
  return &g_array_index (entries, TfHistoryEntry, position);
}

static GArray *
new_entries (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TfHistoryEntry));
}

static GArray *
list_by_day (const GPtrArray *games, const TfGameFilter *filter)
{
  GArray *entries = new_entries ();
  gint64 day = G_MAXINT64;
  guint first = 0;

  for (guint i = games->len; i-- > 0;) {
    const TfSummary *game = games->pdata[i];
    const TfHistoryEntry entry = { game, game->position.score };

    if (!tf_game_filter_matches (filter, game))
      continue;

    if (game->played < day) {
      day = tf_period_begin (game->played, 1);
      first = entries->len;
    }
    g_array_append_val (entries, entry);
    entry_at (entries, first)->group_size++;
  }

  return entries;
}

static int
compare_scores (const TfHistoryEntry *a, const TfHistoryEntry *b)
{
  return (a->score < b->score) - (a->score > b->score);
}

static int
compare_lengths (const GArray *const *a, const GArray *const *b)
{
  return (int) (*b)->len - (int) (*a)->len;
}

/* The sorts are stable, so of two equal scores the earlier ranks higher. */
static GArray *
list_by_rank (const GPtrArray *games, const TfGameFilter *filter)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  GArray *entries = new_entries ();

  while (groups->len < TF_N_VARIANTS)
    g_ptr_array_add (groups, new_entries ());

  for (guint i = 0; i < games->len; i++) {
    const TfSummary *game = games->pdata[i];
    TfGameResult result;

    if (tf_game_filter_find_result (filter, game, &result))
      g_array_append_vals (groups->pdata[tf_variant_index (tf_summary_get_variant (game))],
                           &(TfHistoryEntry){ game, result.score }, 1);
  }

  g_ptr_array_sort (groups, (GCompareFunc) compare_lengths);
  for (guint i = 0; i < groups->len; i++) {
    GArray *group = groups->pdata[i];

    g_array_sort (group, (GCompareFunc) compare_scores);
    for (guint place = 0; place < group->len; place++) {
      entry_at (group, place)->rank = place + 1;
      entry_at (group, place)->group_size = place == 0 ? group->len : 0;
    }
    g_array_append_vals (entries, group->data, group->len);
  }

  return entries;
}

static GHashTable *
new_items (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_object_unref);
}

/* The item holds its own key. */
static void
keep_item (TfHistory *self, TfHistoryItem *item, const TfHistoryEntry *entry)
{
  tf_history_item_set_entry (item, entry);
  g_hash_table_insert (self->items, (gpointer) &tf_history_item_get_entry (item)->game->id,
                       g_object_ref (item));
}

static void
renew_items (TfHistory *self)
{
  g_autoptr (GHashTable) before = self->items;

  self->items = new_items ();
  for (guint i = 0; i < self->entries->len; i++) {
    TfHistoryItem *item = g_hash_table_lookup (before, &entry_at (self->entries, i)->game->id);

    if (item != NULL)
      keep_item (self, item, entry_at (self->entries, i));
  }
}

static void
announce_difference (TfHistory *self, const GArray *before)
{
  const GArray *after = self->entries;
  const guint most = MIN (before->len, after->len);
  guint head = 0;
  guint tail = 0;

  while (head < most && entry_at (before, head)->game->id == entry_at (after, head)->game->id)
    head++;
  while (head + tail < most
         && entry_at (before, before->len - 1 - tail)->game->id
                == entry_at (after, after->len - 1 - tail)->game->id)
    tail++;

  if (head + tail < MAX (before->len, after->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, before->len - head - tail,
                                after->len - head - tail);
}

void
tf_history_show (TfHistory *self, TfCatalogue *catalogue, const TfGameFilter *filter, TfOrder order)
{
  g_autoptr (GArray) before = NULL;

  g_return_if_fail (TF_IS_HISTORY (self));
  g_return_if_fail (catalogue != NULL && filter != NULL);

  before = self->entries;
  self->entries = order == TF_ORDER_BEST ? list_by_rank (catalogue->games, filter)
                                         : list_by_day (catalogue->games, filter);
  renew_items (self);
  announce_difference (self, before);

  /* Last, as the entries from before were in the old one. */
  tf_catalogue_ref (catalogue);
  g_clear_pointer (&self->catalogue, tf_catalogue_unref);
  self->catalogue = catalogue;
}

static GType
tf_history_get_item_type (GListModel *list)
{
  return TF_TYPE_HISTORY_ITEM;
}

static guint
tf_history_get_n_items (GListModel *list)
{
  return TF_HISTORY (list)->entries->len;
}

static gpointer
tf_history_get_item (GListModel *list, guint position)
{
  TfHistory *self = TF_HISTORY (list);
  TfHistoryItem *item = NULL;

  if (position >= self->entries->len)
    return NULL;

  item = g_hash_table_lookup (self->items, &entry_at (self->entries, position)->game->id);
  if (item != NULL)
    return g_object_ref (item);

  item = g_object_new (TF_TYPE_HISTORY_ITEM, NULL);
  keep_item (self, item, entry_at (self->entries, position));
  return item;
}

static void
tf_history_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = tf_history_get_item_type;
  iface->get_n_items = tf_history_get_n_items;
  iface->get_item = tf_history_get_item;
}

static void
tf_history_finalize (GObject *object)
{
  TfHistory *self = TF_HISTORY (object);

  g_hash_table_unref (self->items);
  g_array_unref (self->entries);
  g_clear_pointer (&self->catalogue, tf_catalogue_unref);

  G_OBJECT_CLASS (tf_history_parent_class)->finalize (object);
}

static void
tf_history_class_init (TfHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tf_history_finalize;
}

static void
tf_history_init (TfHistory *self)
{
  self->entries = new_entries ();
  self->items = new_items ();
}
