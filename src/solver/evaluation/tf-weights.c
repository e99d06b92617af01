#include "tf-weights.h"

#include "tf-checksum.h"

#include <math.h>

#define VERSION 1

static gsize
find_tables_offset (const TfShape *shape)
{
  return sizeof (TfWeightsHeader) + (shape->set->has_book ? sizeof (TfBook) : 0);
}

gsize
tf_weights_file_size (const TfShape *shape)
{
  return find_tables_offset (shape) + tf_shape_count_weights (shape) * sizeof (gint16);
}

/* Returns the header that the file should have. */
static TfWeightsHeader
describe (const TfShape *shape, const TfWeightsHeader *file)
{
  const guint64 tuples =
      tf_checksum_add (0, shape->set->tuples, shape->set->count * sizeof (TfTuple));
  const gsize size = tf_weights_file_size (shape) - sizeof *file;

  return (TfWeightsHeader){
    .magic = "TfTuple",
    .version = GUINT32_TO_LE (VERSION),
    .shape = GUINT32_TO_LE (tuples ^ (tuples >> 32)),
    .content = GUINT64_TO_LE (tf_checksum_add (0, file + 1, size)),
  };
}

gboolean
tf_weights_decode (const TfShape *shape, GBytes *file, TfWeights *weights)
{
  const TfWeightsHeader *header = g_bytes_get_data (file, NULL);
  TfWeightsHeader expected;

  if (g_bytes_get_size (file) != tf_weights_file_size (shape))
    return FALSE;

  expected = describe (shape, header);
  *weights = (TfWeights){ shape->set->has_book ? (const TfBook *) (header + 1) : NULL,
                          (const gint16 *) header + find_tables_offset (shape) / sizeof (gint16) };
  return memcmp (header, &expected, sizeof expected) == 0;
}

static GBytes *
seal (const TfShape *shape, TfWeightsHeader *file)
{
  *file = describe (shape, file);
  return g_bytes_new_take (file, tf_weights_file_size (shape));
}

GBytes *
tf_weights_encode (const TfShape *shape, const float *weights)
{
  const gsize count = tf_shape_count_weights (shape);
  TfWeightsHeader *file = g_malloc0 (tf_weights_file_size (shape));
  gint16 *rounded = (gint16 *) file + find_tables_offset (shape) / sizeof (gint16);

  for (gsize i = 0; i < count; i++) {
    const float steps = rintf (weights[i] * TF_WEIGHTS_PER_SAFETY);

    rounded[i] = GINT16_TO_LE (CLAMP (steps, G_MININT16, G_MAXINT16));
  }

  return seal (shape, file);
}

GBytes *
tf_weights_replace_book (const TfShape *shape, GBytes *file, const TfBook *book)
{
  TfWeightsHeader *copy = g_memdup2 (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  memcpy (copy + 1, book, sizeof *book);
  return seal (shape, copy);
}
