#pragma once

#include "tf-book.h"
#include "tf-shape.h"

/* The weights file is this header, the book if the shape has one, and then the shape's tables, one
 * after another, as 16-bit integers. All numbers are little-endian. */

#define TF_WEIGHTS_PER_SAFETY 4096

typedef struct {
  char magic[8];
  guint32 version;
  /* Checksums of the list of tuples and of all that follows. */
  guint32 shape;
  guint64 content;
} TfWeightsHeader;

/* The parts of a file. */
typedef struct {
  /* NULL if the shape has none. */
  const TfBook *book;
  const gint16 *tables;
} TfWeights;

gsize tf_weights_file_size (const TfShape *shape);

/* Fails unless the file is whole and was made for this shape. The parts point into it. */
gboolean tf_weights_decode (const TfShape *shape, GBytes *file, TfWeights *weights);

/* Rounds the weights and returns the whole file, with an empty book. */
GBytes *tf_weights_encode (const TfShape *shape, const float *weights);

/* Returns a copy of a sound file, with this book in it. */
GBytes *tf_weights_replace_book (const TfShape *shape, GBytes *file, const TfBook *book);
