#pragma once

#include <glib.h>

/* Carries a checksum, which starts at 0, on over more bytes. These are Fletcher's two sums:
 * GChecksum would take longer over 16 MB than a hint may. */
static inline guint64
tf_checksum_add (guint64 checksum, gconstpointer bytes, gsize size)
{
  guint64 sum = checksum;
  guint64 sum_of_sums = 0;

  for (gsize at = 0; at < size; at += sizeof (guint64)) {
    guint64 word = 0;

    if (size - at >= sizeof word)
      memcpy (&word, (const guint8 *) bytes + at, sizeof word);
    else
      memcpy (&word, (const guint8 *) bytes + at, size - at);

    sum += GUINT64_FROM_LE (word);
    sum_of_sums += sum;
  }

  return sum + (sum_of_sums << 32 | sum_of_sums >> 32);
}
