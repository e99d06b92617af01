#include "tf-stars.h"

typedef struct {
  TfGameId id;
  gboolean starred;
  gint64 stamp;
} Star;

struct TfStars {
  /* Of Star, by id. */
  GHashTable *by_id;
};

TfStars *
tf_stars_new (void)
{
  TfStars *self = g_new (TfStars, 1);

  self->by_id = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  return self;
}

void
tf_stars_free (TfStars *self)
{
  g_hash_table_unref (self->by_id);
  g_free (self);
}

/* The revision stays, so that another copy of Twofold with this game open does not fork it. */
static TfEdit
make_edit (const Star *star)
{
  return (TfEdit){ "UPDATE games SET starred = ?2 WHERE id = ?1 AND starred != ?2",
                   g_variant_new ("(xb)", star->id, star->starred) };
}

TfEdit
tf_stars_set (TfStars *self, TfGameId id, gboolean starred, gint64 stamp)
{
  Star *star = g_memdup2 (&(Star){ id, starred, stamp }, sizeof *star);

  g_hash_table_replace (self->by_id, &star->id, star);
  return make_edit (star);
}

void
tf_stars_apply (const TfStars *self, TfGameId id, TfGameInfo *info)
{
  const Star *star = g_hash_table_lookup (self->by_id, &id);

  if (star != NULL)
    info->starred = star->starred;
}

void
tf_stars_list_edits (const TfStars *self, GArray *edits)
{
  GHashTableIter iter;
  const Star *star = NULL;

  g_hash_table_iter_init (&iter, self->by_id);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &star))
    tf_edits_append (edits, make_edit (star));
}

GArray *
tf_stars_list_given (const TfStars *self, gint64 stamp, const TfDeletions *deletions)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (TfGameId));
  GHashTableIter iter;
  const Star *star = NULL;

  g_hash_table_iter_init (&iter, self->by_id);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &star))
    if (star->starred && star->stamp > stamp && !tf_deletions_is_gone (deletions, star->id, FALSE))
      g_array_append_val (ids, star->id);

  return ids;
}
