#pragma once

#include "tf-turn.h"

/* The turns of a game, and enough of its positions to reach any other quickly.
 *
 * Copies of a record share one tape, across threads too, and each knows how many of its turns are
 * its own. What is written on a shared tape never changes: a holder adds a turn in place only at
 * the very end, and otherwise first takes a tape of its own. */
typedef struct TfTape TfTape;

TfTape *tf_tape_new (const TfPosition *first);
TfTape *tf_tape_ref (TfTape *self);
void tf_tape_unref (TfTape *self);

const TfPackedTurn *tf_tape_read (const TfTape *self, guint index);

/* A position that is kept, at this turn or a little before it. */
const TfPosition *tf_tape_find_checkpoint (const TfTape *self, guint turn);

/* Writes the turn that is played from a position. It takes the tape, and returns that or another.
 */
TfTape *tf_tape_write (TfTape *self, const TfPosition *from, const TfTurn *turn);
