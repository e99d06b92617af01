#include "tf-weights.h"

#include "tf-checksum.h"

#include <math.h>

#define VERSION 1

TfWeightsHeader
tf_weights_describe (const TfShape *shape, const gint16 *weights)
{
  const guint64 tuples =
      tf_checksum_add (0, shape->set->tuples, shape->set->count * sizeof (TfTuple));
  const gsize size = tf_shape_count_weights (shape) * sizeof *weights;

  return (TfWeightsHeader){
    .magic = "TfTuple",
    .version = GUINT32_TO_LE (VERSION),
    .shape = GUINT32_TO_LE (tuples ^ (tuples >> 32)),
    .content = GUINT64_TO_LE (tf_checksum_add (0, weights, size)),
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
