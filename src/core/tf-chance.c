#include "tf-chance.h"

static guint64
scramble (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

guint64
tf_chance_next (TfChance *chance)
{
  chance->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return scramble (chance->state);
}

TfChance
tf_chance_for_turn (guint64 seed, guint64 turn)
{
  TfChance game = { seed };

  /* Scrambled twice, so that neither nearby seeds nor nearby turns share a stream. */
  return (TfChance){ scramble (tf_chance_next (&game) + turn) };
}

guint
tf_chance_below (TfChance *chance, guint bound)
{
  return (guint) (((tf_chance_next (chance) >> 32) * bound) >> 32);
}

guint64
tf_chance_fresh_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}
