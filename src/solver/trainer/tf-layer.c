#include "tf-layer.h"

/* Traffic is sorted into bands by its exponent and the first four bits of its fraction. */
#define BAND_SHIFT 19
#define N_BANDS (1 << (31 - BAND_SHIFT))

void
tf_layer_clear (TfLayer *self)
{
  g_free (self->spots);
  *self = (TfLayer){ 0 };
}

void
tf_layer_empty (TfLayer *self)
{
  for (gsize i = 0; i < self->n_slots; i++)
    self->spots[i] = (TfSpot){ 0 };

  self->count = 0;
}

void
tf_layer_reserve (TfLayer *self, gsize count)
{
  const gsize needed = (self->count + count) * 4 / 3 + 1;
  TfLayer old = *self;

  if (needed <= self->n_slots)
    return;

  *self = (TfLayer){ .n_slots = (gsize) 1 << g_bit_storage (needed) };
  self->spots = g_new0 (TfSpot, self->n_slots);
  for (gsize i = 0; i < old.n_slots; i++)
    if (old.spots[i].slid != 0)
      tf_layer_put (self, old.spots[i]);

  tf_layer_clear (&old);
}

static guint
find_band (const TfSpot *spot)
{
  guint32 bits = 0;

  memcpy (&bits, &spot->traffic, sizeof bits);
  return bits >> BAND_SHIFT;
}

GArray *
tf_layer_list_busiest (const TfLayer *self, gsize count)
{
  GArray *busiest = g_array_new (FALSE, FALSE, sizeof (TfSpot));
  guint band_sizes[N_BANDS] = { 0 };
  guint least_band = N_BANDS;
  double all_traffic = 0;
  double own_traffic = 0;

  for (gsize i = 0; i < self->n_slots; i++) {
    band_sizes[find_band (&self->spots[i])]++;
    all_traffic += self->spots[i].traffic;
  }

  /* The first band holds the free slots, and the boards that no game comes to. */
  for (gsize found = 0; found < count && least_band > 1;)
    found += band_sizes[--least_band];

  for (gsize i = 0; i < self->n_slots; i++)
    if (find_band (&self->spots[i]) >= least_band)
      g_array_append_val (busiest, self->spots[i]);

  for (guint i = 0; i < busiest->len; i++)
    own_traffic += g_array_index (busiest, TfSpot, i).traffic;
  for (guint i = 0; i < busiest->len; i++)
    g_array_index (busiest, TfSpot, i).traffic *= (float) (all_traffic / own_traffic);

  return busiest;
}
