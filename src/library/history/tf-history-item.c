#include "tf-history-item.h"

struct _TfHistoryItem {
  GObject parent_instance;

  TfSummary game;
  TfHistoryEntry entry;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TfHistoryItem, tf_history_item, G_TYPE_OBJECT)

static void
tf_history_item_class_init (TfHistoryItemClass *klass)
{
  changed_signal = g_signal_new ("changed", TF_TYPE_HISTORY_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tf_history_item_init (TfHistoryItem *self)
{
}

const TfHistoryEntry *
tf_history_item_get_entry (TfHistoryItem *self)
{
  g_return_val_if_fail (TF_IS_HISTORY_ITEM (self), NULL);

  return &self->entry;
}

void
tf_history_item_set_entry (TfHistoryItem *self, const TfHistoryEntry *entry)
{
  g_return_if_fail (TF_IS_HISTORY_ITEM (self));

  self->game = *entry->game;
  self->entry = *entry;
  self->entry.game = &self->game;
  g_signal_emit (self, changed_signal, 0);
}
