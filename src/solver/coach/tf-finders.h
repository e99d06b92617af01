#pragma once

#include "tf-fault.h"
#include "tf-push.h"

/* Each finder says whether the worse move has a fault that the better one has not, and if so fills
 * in the rest of the reason. Only tf-reason.c calls them. */
typedef gboolean TfFinder (const TfPush *worse, const TfPush *better, TfReason *reason);

/* Tiles below 16 need no corner or home row, and those below 8 no place in the chain. */
#define TF_LARGE_RANK 4
#define TF_CHAIN_RANK 3

/* Where the tiles lie. */
TfFinder tf_finds_lifted_row;
TfFinder tf_finds_lifted_home;
TfFinder tf_finds_left_corner;
TfFinder tf_finds_missed_corner;
TfFinder tf_finds_risked_corner;
TfFinder tf_finds_broken_chain;
TfFinder tf_finds_trapped_tile;
TfFinder tf_finds_wedged_tile;
TfFinder tf_finds_missed_link;
TfFinder tf_finds_strayed_tile;
TfFinder tf_finds_opened_home;

/* Merging, and the room that it makes. Those that have several faults to choose from set it. */
TfFinder tf_finds_risked_loss;
TfFinder tf_finds_forced_move;
TfFinder tf_finds_large_merge_missed;
TfFinder tf_finds_small_merge_missed;
TfFinder tf_finds_long_plan_missed;
TfFinder tf_finds_large_pair_parted;
TfFinder tf_finds_small_pair_parted;
TfFinder tf_finds_crowding;

static inline void
tf_reason_mark (TfReason *reason, guint cell)
{
  if (reason->n_cells < G_N_ELEMENTS (reason->cells))
    reason->cells[reason->n_cells++] = cell;
}

/* Marks the tiles that the push brings to that cell. */
static inline void
tf_reason_mark_sources (TfReason *reason, const TfPush *push, guint destination)
{
  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (push->before->cells[cell] != 0 && push->slide.destinations[cell] == destination)
      tf_reason_mark (reason, cell);
}

/* Marks the tiles that are of the reason's rank after the push. */
static inline void
tf_reason_mark_rank (TfReason *reason, const TfPush *push)
{
  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (push->slid.cells[cell] == reason->rank)
      tf_reason_mark_sources (reason, push, cell);
}
