#pragma once

#include "tf-shape.h"

/* The weights file is this header and then the tables of a shape, one after another, as 16-bit
 * integers. All numbers are little-endian. */

#define TF_WEIGHTS_PER_SAFETY 4096

typedef struct {
  char magic[8];
  guint32 version;
  /* Checksums of the list of tuples and of the weights. */
  guint32 shape;
  guint64 content;
} TfWeightsHeader;

/* Returns the header that belongs before these weights. */
TfWeightsHeader tf_weights_describe (const TfShape *shape, const gint16 *weights);

gsize tf_weights_file_size (const TfShape *shape);

/* Rounds the weights and returns the whole file. */
GBytes *tf_weights_encode (const TfShape *shape, const float *weights);
