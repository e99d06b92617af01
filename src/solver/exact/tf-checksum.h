#pragma once

#include <glib.h>

/* Carries a checksum on over more bytes, whose number is a multiple of four. Each step can be
 * undone, so damage to any one word always shows. GChecksum would take ten times as long. */
static inline guint64
tf_checksum_add (guint64 checksum, gconstpointer bytes, gsize size)
{
  for (gsize at = 0; at < size; at += sizeof (guint64)) {
    guint64 word = 0;

    if (size - at >= sizeof word)
      memcpy (&word, (const guint8 *) bytes + at, sizeof word);
    else
      memcpy (&word, (const guint8 *) bytes + at, sizeof (guint32));

    checksum = ((checksum << 29 | checksum >> 35) ^ word) * 0x9e3779b97f4a7c15;
  }

  return checksum;
}
