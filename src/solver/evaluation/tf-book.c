#include "tf-book.h"

#include <math.h>

#define CORRECTION_BITS 12
#define CORRECTION_MASK ((1U << CORRECTION_BITS) - 1)
#define NO_CORRECTION (1 << (CORRECTION_BITS - 1))
#define STEPS_PER_SAFETY 1024

typedef struct {
  guint page;
  /* The line, but for its correction. */
  guint32 mark;
} Address;

static Address
find_address (TfSquare slid)
{
  const guint64 hash = tf_square_hash (tf_square_normalize (slid));

  return (Address){ hash >> (64 - TF_BOOK_PAGE_BITS), (guint32) hash & ~CORRECTION_MASK };
}

gboolean
tf_book_look_up (const TfBook *self, TfSquare slid, float *correction)
{
  const Address address = find_address (slid);

  for (guint i = 0; i < TF_BOOK_PAGE_LENGTH; i++) {
    const guint32 line = GUINT32_FROM_LE (self->lines[address.page][i]);

    if ((line & ~CORRECTION_MASK) == address.mark && line != 0) {
      *correction = (float) ((int) (line & CORRECTION_MASK) - NO_CORRECTION) / STEPS_PER_SAFETY;
      return TRUE;
    }
  }

  return FALSE;
}

gboolean
tf_book_add (TfBook *self, TfSquare slid, float correction)
{
  const Address address = find_address (slid);
  const float steps = rintf (correction * STEPS_PER_SAFETY);

  if (!tf_book_covers (slid) || isnan (steps) || fabsf (steps) >= NO_CORRECTION)
    return FALSE;

  for (guint i = 0; i < TF_BOOK_PAGE_LENGTH; i++) {
    guint32 *line = &self->lines[address.page][i];

    if (*line == 0) {
      *line = GUINT32_TO_LE (address.mark | (guint32) (NO_CORRECTION + (int) steps));
      return TRUE;
    }
  }

  return FALSE;
}
