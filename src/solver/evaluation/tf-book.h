#pragma once

#include "tf-packed.h"

/* Corrections to a network, for the crowded 4x4 boards that the best play meets most often. They
 * come from a search hundreds of moves deep, so no search of ours can better them. */

#define TF_BOOK_PAGE_BITS 16
#define TF_BOOK_PAGE_LENGTH 8

/* On boards with fewer tiles of 256 and more, a search does as well. */
#define TF_BOOK_LEAST_LARGE_TILES 6

/* A hash of the board picks the page. A line is 0, or 20 more bits of the hash and then 12 of the
 * correction, little-endian. So one stranger in 130,000 passes for a known board, which only
 * nudges its risk. */
typedef struct {
  guint32 lines[1 << TF_BOOK_PAGE_BITS][TF_BOOK_PAGE_LENGTH];
} TfBook;

static inline gboolean
tf_book_covers (TfSquare slid)
{
  return tf_packed_count ((TfPacked){ slid >> 3 & TF_SQUARE_ALL }) >= TF_BOOK_LEAST_LARGE_TILES;
}

/* Finds what to add to the safety of a board after the slide, on any of its turnings. */
gboolean tf_book_look_up (const TfBook *self, TfSquare slid, float *correction);

/* Fails if the board's page is full, or if the book cannot hold that board or that correction. */
gboolean tf_book_add (TfBook *self, TfSquare slid, float correction);
