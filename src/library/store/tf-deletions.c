#include "tf-deletions.h"

struct TfDeletions {
  /* Whether it is gone, by id. */
  GHashTable *gone;
  /* Of TfGameId, the latest last. */
  GArray *deleted;
};

TfDeletions *
tf_deletions_new (void)
{
  TfDeletions *self = g_new (TfDeletions, 1);

  self->gone = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->deleted = g_array_new (FALSE, FALSE, sizeof (TfGameId));
  return self;
}

void
tf_deletions_free (TfDeletions *self)
{
  g_hash_table_unref (self->gone);
  g_array_unref (self->deleted);
  g_free (self);
}

void
tf_deletions_set (TfDeletions *self, TfGameId id, TfFate fate)
{
  g_hash_table_insert (self->gone, g_memdup2 (&id, sizeof id),
                       GINT_TO_POINTER (fate != TF_FATE_KEPT));

  for (guint i = self->deleted->len; i-- > 0;)
    if (g_array_index (self->deleted, TfGameId, i) == id)
      g_array_remove_index (self->deleted, i);
  if (fate == TF_FATE_DELETED)
    g_array_append_val (self->deleted, id);
}

gboolean
tf_deletions_is_gone (const TfDeletions *self, TfGameId id, gboolean stored)
{
  gpointer gone = NULL;

  return g_hash_table_lookup_extended (self->gone, &id, NULL, &gone) ? GPOINTER_TO_INT (gone)
                                                                     : stored;
}

TfGameId
tf_deletions_get_latest (const TfDeletions *self)
{
  return self->deleted->len > 0 ? g_array_index (self->deleted, TfGameId, self->deleted->len - 1)
                                : 0;
}

void
tf_deletions_foreach (const TfDeletions *self, TfFateFunc func, gpointer user_data)
{
  GHashTableIter iter;
  const TfGameId *id = NULL;
  gpointer gone = NULL;

  g_hash_table_iter_init (&iter, self->gone);
  while (g_hash_table_iter_next (&iter, (gpointer *) &id, &gone))
    func (*id, GPOINTER_TO_INT (gone), user_data);
}
