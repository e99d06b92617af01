#include "tf-stars.h"

struct TfStars {
  /* Whether it is starred, by id. */
  GHashTable *starred;
};

TfStars *
tf_stars_new (void)
{
  TfStars *self = g_new (TfStars, 1);

  self->starred = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

void
tf_stars_free (TfStars *self)
{
  g_hash_table_unref (self->starred);
  g_free (self);
}

/* The revision stays, so that another copy of Twofold with this game open does not fork it. */
static TfEdit
make_edit (TfGameId id, gboolean starred)
{
  return (TfEdit){ "UPDATE games SET starred = ?2 WHERE id = ?1 AND starred != ?2",
                   g_variant_new ("(xb)", id, starred) };
}

TfEdit
tf_stars_set (TfStars *self, TfGameId id, gboolean starred)
{
  g_hash_table_insert (self->starred, g_memdup2 (&id, sizeof id), GINT_TO_POINTER (starred));
  return make_edit (id, starred);
}

void
tf_stars_apply (const TfStars *self, TfGameId id, TfGameInfo *info)
{
  gpointer starred = NULL;

  if (g_hash_table_lookup_extended (self->starred, &id, NULL, &starred))
    info->starred = GPOINTER_TO_INT (starred);
}

void
tf_stars_list_edits (const TfStars *self, GArray *edits)
{
  GHashTableIter iter;
  const TfGameId *id = NULL;
  gpointer starred = NULL;

  g_hash_table_iter_init (&iter, self->starred);
  while (g_hash_table_iter_next (&iter, (gpointer *) &id, &starred))
    tf_edits_append (edits, make_edit (*id, GPOINTER_TO_INT (starred)));
}
