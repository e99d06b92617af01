#include "tf-table.h"

#include "tf-checksum.h"

#include <glib/gstdio.h>

/* Raise it when keys, worths or the layout change. A change of rules shows by itself. */
#define VERSION 2

/* A band and the gap after it are so many times as wide as the band. */
#define BAND_SPACING 3

/* The entries follow it. All is in the byte order of the machine, and another fails the check. */
typedef struct {
  /* Of the version, the game, and all that follows. */
  guint64 checksum;
  /* In bytes from the start. A layer runs from the end of the one above to its own. */
  guint32 ends[];
} Header;

struct TfTable {
  const TfSmallGame *game;
  guint n_layers;
  GBytes *bytes;
  const Header *header;
};

gboolean
tf_table_keeps_layer (const TfSmallGame *game, guint layer)
{
  return layer / tf_small_game_get_stride (game) % BAND_SPACING == 0;
}

static gsize
header_size (const TfSmallGame *game)
{
  return sizeof (Header) + (tf_small_game_count_layers (game) + 1) * sizeof (guint32);
}

static guint64
compute_checksum (const TfSmallGame *game, const Header *header, gsize size)
{
  const guint64 maker[] = { VERSION, BAND_SPACING, TF_TABLE_MOST_EFFORT, size };

  return tf_checksum_add (
      tf_checksum_add (tf_small_game_get_fingerprint (game), maker, sizeof maker), header->ends,
      size - sizeof *header);
}

/* Takes the bytes. */
static TfTable *
table_new (const TfSmallGame *game, GBytes *bytes)
{
  TfTable *self = g_new (TfTable, 1);

  *self =
      (TfTable){ game, tf_small_game_count_layers (game), bytes, g_bytes_get_data (bytes, NULL) };
  return self;
}

TfTableDraft *
tf_table_draft_new (const TfSmallGame *game)
{
  Header *header = g_malloc0 (header_size (game));

  header->ends[tf_small_game_count_layers (game)] = (guint32) header_size (game);
  return g_byte_array_new_take ((guint8 *) header, header_size (game));
}

static int
compare_entries (const TfTableEntry *a, const TfTableEntry *b)
{
  return (a->key > b->key) - (a->key < b->key);
}

void
tf_table_draft_add (TfTableDraft *draft, guint layer, GArray *entries)
{
  g_array_sort (entries, (GCompareFunc) compare_entries);
  g_byte_array_append (draft, (const guint8 *) entries->data, entries->len * sizeof (TfTableEntry));
  ((Header *) draft->data)->ends[layer] = draft->len;
}

TfTable *
tf_table_draft_finish (TfTableDraft *draft, const TfSmallGame *game)
{
  Header *header = (Header *) draft->data;

  header->checksum = compute_checksum (game, header, draft->len);
  return table_new (game, g_byte_array_free_to_bytes (draft));
}

TfTable *
tf_table_open (const TfSmallGame *game, const char *path)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  const gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;
  const Header *header = NULL;

  if (size < header_size (game))
    return NULL;

  header = (const Header *) g_mapped_file_get_contents (file);
  if (size != header->ends[0] || size % sizeof (guint32) != 0
      || header->checksum != compute_checksum (game, header, size))
    return NULL;

  return table_new (game, g_mapped_file_get_bytes (file));
}

/* A program that ends while it saves leaves a file with the table's name and a suffix. */
static void
remove_leftovers (const char *folder, const char *path)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autofree char *prefix = g_strconcat (path, ".", NULL);

  for (const char *name = NULL; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
    g_autofree char *other = g_build_filename (folder, name, NULL);

    if (g_str_has_prefix (other, prefix))
      g_unlink (other);
  }
}

gboolean
tf_table_save (const TfTable *self, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  /* If this fails, so does the writing, which says why. */
  g_mkdir_with_parents (folder, 0700);
  remove_leftovers (folder, path);

  return g_file_set_contents (path, (const char *) self->header,
                              (gssize) g_bytes_get_size (self->bytes), error);
}

void
tf_table_free (TfTable *self)
{
  g_bytes_unref (self->bytes);
  g_free (self);
}

const TfSmallGame *
tf_table_get_game (const TfTable *self)
{
  return self->game;
}

const TfWorth *
tf_table_find (const TfTable *self, guint layer, TfKey key)
{
  const guint32 *ends = self->header->ends;
  const TfTableEntry *entry = NULL;
  gsize count = 0;

  if (layer >= self->n_layers || ends[layer] == ends[layer + 1])
    return NULL;

  /* bsearch() branches at each step, and takes most of a hint's time. */
  entry = (const TfTableEntry *) ((const guint8 *) self->header + ends[layer + 1]);
  for (count = (ends[layer] - ends[layer + 1]) / sizeof *entry; count > 1; count -= count / 2)
    entry += entry[count / 2].key <= key ? count / 2 : 0;

  return entry->key == key ? &entry->worth : NULL;
}
