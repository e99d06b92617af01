#include "tf-weights.h"

#include <math.h>

#define VERSION 1

/* Fletcher's two sums. GChecksum would take longer over 16 MB than a hint may. */
static guint64
checksum (const guint8 *bytes, gsize size)
{
  guint64 sum = 0;
  guint64 sum_of_sums = 0;

  for (gsize at = 0; at < size; at += sizeof (guint64)) {
    guint64 word = 0;

    if (size - at >= sizeof word)
      memcpy (&word, bytes + at, sizeof word);
    else
      memcpy (&word, bytes + at, size - at);

    sum += GUINT64_FROM_LE (word);
    sum_of_sums += sum;
  }

  return sum + (sum_of_sums << 32 | sum_of_sums >> 32);
}

TfWeightsHeader
tf_weights_describe (const TfShape *shape, const gint16 *weights)
{
  const guint64 tuples =
      checksum ((const guint8 *) shape->set->tuples, shape->set->count * sizeof (TfTuple));
  const gsize size = tf_shape_count_weights (shape) * sizeof *weights;

  return (TfWeightsHeader){
    .magic = "TfTuple",
    .version = GUINT32_TO_LE (VERSION),
    .shape = GUINT32_TO_LE (tuples ^ (tuples >> 32)),
    .content = GUINT64_TO_LE (checksum ((const guint8 *) weights, size)),
  };
}

gsize
tf_weights_file_size (const TfShape *shape)
{
  return sizeof (TfWeightsHeader) + tf_shape_count_weights (shape) * sizeof (gint16);
}

GBytes *
tf_weights_encode (const TfShape *shape, const float *weights)
{
  const gsize count = tf_shape_count_weights (shape);
  TfWeightsHeader *header = g_malloc (tf_weights_file_size (shape));
  gint16 *rounded = (gint16 *) (header + 1);

  for (gsize i = 0; i < count; i++) {
    const float steps = rintf (weights[i] * TF_WEIGHTS_PER_SAFETY);

    rounded[i] = GINT16_TO_LE (CLAMP (steps, G_MININT16, G_MAXINT16));
  }

  *header = tf_weights_describe (shape, rounded);
  return g_bytes_new_take (header, tf_weights_file_size (shape));
}
