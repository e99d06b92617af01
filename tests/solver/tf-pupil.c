#include "tf-pupil.h"

#define CORNER 12

/* From the corner along the home row, back along the next row, and so on. */
static const guint8 chain_cells[TF_PACKED_CELLS] = { 12, 13, 14, 15, 11, 10, 9, 8,
                                                     4,  5,  6,  7,  3,  2,  1, 0 };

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
 * the chain, or sits in the corner, that means feeding it, as those two lessons say. */
static guint64
read_chain (TfPacked board)
{
  guint64 chain = 0;

  for (guint i = 0; i < TF_PACKED_CELLS; i++)
    chain = chain << 4 | tf_packed_rank (board, chain_cells[i]);

  return chain;
}

static gboolean
may_force_up (const TfRowTables *tables, TfPacked slid)
{
  for (TfPacked cells = tf_packed_free_cells (slid); cells != 0; cells &= cells - 1) {
    const TfPacked board = slid | (cells & -cells);
    TfPacked next[TF_N_DIRECTIONS];

    tf_packed_slide (tables, board, next);
    if (next[TF_LEFT] == board && next[TF_RIGHT] == board && next[TF_DOWN] == board)
      return TRUE;
  }

  return FALSE;
}

static Prospect
foresee (const TfRowTables *tables, TfPacked slid)
{
  Prospect prospect = { tf_packed_rank (slid, CORNER) == tf_packed_highest (slid),
                        !may_force_up (tables, slid), read_chain (slid), read_chain (slid) };
  TfPacked next[TF_N_DIRECTIONS];

  /* "Merge in order": think of the push after this one. */
  tf_packed_slide (tables, slid, next);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    const guint64 chain = read_chain (next[choices[i]]);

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
tf_pupil_choose (TfPacked board)
{
  const TfRowTables *tables = tf_row_tables_get ();
  TfPacked slid[TF_N_DIRECTIONS];
  TfDirection choice = TF_UP;
  Prospect best = { 0 };

  tf_packed_slide (tables, board, slid);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    Prospect prospect;

    if (slid[choices[i]] == board)
      continue;

    prospect = foresee (tables, slid[choices[i]]);
    if (choice == TF_UP || is_better (&prospect, &best)) {
      best = prospect;
      choice = choices[i];
    }
  }

  return choice;
}
