#include "tf-pupil.h"

/* "Avoid one direction": Up is no choice. */
static const TfDirection choices[] = { TF_DOWN, TF_LEFT, TF_RIGHT };

/* Each rule counts only where those above it are even. */
typedef struct {
  gboolean keeps_corner;
  gboolean cannot_force_up;
  guint64 chain_after_next;
  guint64 chain;
} Prospect;

/* "Build the chain", "keep the home row full", "merge in order": of two boards, the better has the
 * larger tile at the first cell of the chain where they differ. For a small tile that is trapped in
 * the chain, or sits in the corner, that means feeding it, as those two lessons say. The chain runs
 * from the corner along the home row, back along the next row, and so on, for sixteen cells at
 * most. */
static guint64
read_chain (TfSize size, TfPacked board)
{
  guint64 chain = 0;
  guint shift = 64;

  for (guint i = 0; i < size.rows; i++) {
    const guint32 row = tf_packed_long_row (board, size.rows - 1 - i);

    for (guint j = 0; j < size.columns && shift > 0; j++) {
      shift -= 4;
      chain |= (guint64) tf_square_rank (row, i % 2 == 0 ? j : size.columns - 1 - j) << shift;
    }
  }

  return chain;
}

static gboolean
may_force_up (const TfArena *arena, TfPacked slid, TfDirection direction)
{
  TfPacked cells = tf_arena_free_entries (arena, slid, direction);

  while (!tf_packed_is_empty (cells)) {
    TfPushes next;

    tf_arena_push (arena, tf_packed_join (slid, tf_packed_take (&cells)), &next);
    if ((next.legal & ~(1U << TF_UP)) == 0)
      return TRUE;
  }

  return FALSE;
}

static Prospect
foresee (const TfArena *arena, TfPacked slid, TfDirection direction)
{
  const guint64 own_chain = read_chain (arena->size, slid);
  Prospect prospect = { tf_square_rank (own_chain, TF_SQUARE_CELLS - 1) == tf_packed_highest (slid),
                        !may_force_up (arena, slid, direction), own_chain, own_chain };
  TfPushes next;

  /* "Merge in order": think of the push after this one. */
  tf_arena_push (arena, slid, &next);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    const guint64 chain = read_chain (arena->size, next.slid[choices[i]]);

    prospect.chain_after_next = MAX (prospect.chain_after_next, chain);
  }

  return prospect;
}

static gboolean
is_better (const Prospect *a, const Prospect *b)
{
  if (a->keeps_corner != b->keeps_corner)
    return a->keeps_corner;
  if (a->cannot_force_up != b->cannot_force_up)
    return a->cannot_force_up;
  if (a->chain_after_next != b->chain_after_next)
    return a->chain_after_next > b->chain_after_next;

  return a->chain > b->chain;
}

TfDirection
tf_pupil_choose (const TfArena *arena, TfPacked board)
{
  TfPushes pushes;
  TfDirection choice = TF_UP;
  Prospect best = { 0 };

  tf_arena_push (arena, board, &pushes);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    Prospect prospect;

    if (!tf_pushes_allow (&pushes, choices[i]))
      continue;

    prospect = foresee (arena, pushes.slid[choices[i]], choices[i]);
    if (choice == TF_UP || is_better (&prospect, &best)) {
      best = prospect;
      choice = choices[i];
    }
  }

  return choice;
}
