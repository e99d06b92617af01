#pragma once

#include <glib.h>

/* SplitMix64. Seeds must give the same games in every release, so it never changes; GRand's
 * sequence depends on the environment. */
typedef struct {
  guint64 state;
} TfChance;

/* Each turn has a stream of its own, so undoing a move and making it again brings the same tile.
 * Turn 0 deals the starting tiles. */
TfChance tf_chance_for_turn (guint64 seed, guint64 turn);

guint64 tf_chance_next (TfChance *chance);

/* Returns a number from 0 to bound - 1. */
guint tf_chance_below (TfChance *chance, guint bound);

/* Returns a seed that nobody chose. */
guint64 tf_chance_fresh_seed (void);
