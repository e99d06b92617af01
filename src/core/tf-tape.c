#include "tf-tape.h"

/* Any position is at most this many turns from a kept one. */
#define STRETCH_TURNS 64

typedef struct {
  TfPosition start;
  TfPackedTurn turns[STRETCH_TURNS];
} Stretch;

struct TfTape {
  /* Both are atomic. */
  int holders;
  int written;

  guint n_stretches;
  Stretch stretches[];
};

static gsize
size_for (guint n_stretches)
{
  return sizeof (TfTape) + n_stretches * sizeof (Stretch);
}

/* The stretch in which so many turns end. */
static guint
last_stretch (guint turns)
{
  return turns > 0 ? (turns - 1) / STRETCH_TURNS : 0;
}

/* Stops short of the turn itself, which another holder may be writing. */
static gsize
bytes_before (guint index)
{
  const guint whole = last_stretch (index);

  return whole * sizeof (Stretch) + offsetof (Stretch, turns)
         + (index - whole * STRETCH_TURNS) * sizeof (TfPackedTurn);
}

static TfTape *
allocate (guint n_stretches)
{
  TfTape *self = g_malloc (size_for (n_stretches));

  *self = (TfTape){ .holders = 1, .n_stretches = n_stretches };
  return self;
}

TfTape *
tf_tape_new (const TfPosition *first)
{
  TfTape *self = allocate (1);

  self->stretches[0].start = *first;
  return self;
}

TfTape *
tf_tape_ref (TfTape *self)
{
  g_atomic_int_inc (&self->holders);
  return self;
}

void
tf_tape_unref (TfTape *self)
{
  if (g_atomic_int_dec_and_test (&self->holders))
    g_free (self);
}

const TfPackedTurn *
tf_tape_read (const TfTape *self, guint index)
{
  return &self->stretches[index / STRETCH_TURNS].turns[index % STRETCH_TURNS];
}

const TfPosition *
tf_tape_find_checkpoint (const TfTape *self, guint turn)
{
  return &self->stretches[last_stretch (turn)].start;
}

/* Returns a tape with the turns before the index, on which the caller may write that turn. */
static TfTape *
claim (TfTape *self, guint index)
{
  const gboolean fits = index / STRETCH_TURNS < self->n_stretches;
  const guint roomy = 2 * (last_stretch (index) + 1);

  if (g_atomic_int_get (&self->holders) > 1) {
    TfTape *shared = self;

    if (fits && g_atomic_int_compare_and_exchange (&shared->written, (int) index, (int) index + 1))
      return shared;

    self = allocate (roomy);
    memcpy (self->stretches, shared->stretches, bytes_before (index));
    tf_tape_unref (shared);
  } else if (!fits) {
    self = g_realloc (self, size_for (roomy));
    self->n_stretches = roomy;
  }

  self->written = (int) index + 1;
  return self;
}

TfTape *
tf_tape_write (TfTape *self, const TfPosition *from, const TfTurn *turn)
{
  Stretch *stretch = NULL;

  self = claim (self, from->turn);
  stretch = &self->stretches[from->turn / STRETCH_TURNS];
  if (from->turn > 0 && from->turn % STRETCH_TURNS == 0)
    stretch->start = *from;
  stretch->turns[from->turn % STRETCH_TURNS] = tf_turn_pack (turn);

  return self;
}
