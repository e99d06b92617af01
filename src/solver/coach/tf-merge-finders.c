#include "tf-finders.h"

#include "tf-layout.h"

/* A board is crowded if at most one cell in so many is free. */
#define CELLS_PER_FREE 4

/* The pushes after this one that a player can plan with ease, and with effort. */
#define PLANNED_PUSHES 3
#define MOST_PLANNED_PUSHES 4

/* Marks the tiles that make room by merging. */
static void
mark_merges (TfReason *reason, const TfPush *push)
{
  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (tf_push_merges (push, cell))
      tf_reason_mark (reason, cell);
}

gboolean
tf_finds_risked_loss (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  reason->odds = worse->fatal;
  mark_merges (reason, better);
  return worse->fatal > 0 && better->fatal == 0;
}

gboolean
tf_finds_forced_move (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  reason->odds = MIN (worse->forced, 1);
  return worse->forced > 0 && better->forced == 0 && better->fatal == 0;
}

gboolean
tf_finds_crowding (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint n_free = tf_layout_count_free (&worse->slid);

  mark_merges (reason, better);
  return n_free * CELLS_PER_FREE <= tf_size_cells (worse->slid.size)
         && n_free < tf_layout_count_free (&better->slid);
}

/* Returns the cell of a tile of that rank that the push merges, or TF_NO_CELL. */
static guint
find_merged (const TfPush *push, TfRank rank)
{
  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (push->before->cells[cell] == rank && tf_push_merges (push, cell))
      return cell;

  return TF_NO_CELL;
}

/* A bit for each rank of which the push merges two tiles. */
static guint64
list_merged_ranks (const TfPush *push)
{
  guint64 ranks = 0;

  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (tf_push_merges (push, cell))
      ranks |= tf_rank_value (push->before->cells[cell]);

  return ranks;
}

/* The same for this push and any few after it, if no new tile comes between. */
static guint64
list_mergeable_ranks (const TfPush *push, guint n_more)
{
  guint64 ranks = list_merged_ranks (push);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS && n_more > 0; direction++) {
    TfPush next = { &push->slid, direction, push->slid };

    tf_slide_board (&next.slid, direction, &next.slide);
    if (next.slide.moved)
      ranks |= list_mergeable_ranks (&next, n_more - 1);
  }

  return ranks;
}

static guint64
list_missed_ranks (const TfPush *worse, const TfPush *better, guint n_more)
{
  return list_mergeable_ranks (better, n_more) & ~list_mergeable_ranks (worse, n_more);
}

static gboolean
misses_plan (guint64 missed_ranks, const TfPush *better, TfReason *reason)
{
  if ((missed_ranks & tf_rank_value (reason->rank)) == 0)
    return FALSE;

  reason->fault = TF_FAULT_MISSES_PLAN;
  tf_reason_mark_rank (reason, better);
  return TRUE;
}

static gboolean
misses_merge (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint cell = find_merged (better, reason->rank);
  guint8 pair[2];

  if (find_merged (worse, reason->rank) != TF_NO_CELL)
    return FALSE;

  if (cell != TF_NO_CELL) {
    reason->fault = TF_FAULT_MISSES_MERGE;
    tf_reason_mark_sources (reason, better, better->slide.destinations[cell]);
  } else if (!tf_layout_find_pair (&worse->slid, reason->rank, pair)
             && tf_layout_find_pair (&better->slid, reason->rank, pair)) {
    reason->fault = TF_FAULT_MISSES_PAIR;
    tf_reason_mark_sources (reason, better, pair[0]);
    tf_reason_mark_sources (reason, better, pair[1]);
  }

  return reason->n_cells > 0;
}

/* Of a merge now, at the next push and a few pushes on, tells of that with the largest tiles. */
gboolean
tf_finds_large_merge_missed (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint64 missed = list_missed_ranks (worse, better, PLANNED_PUSHES);

  for (TfRank rank = tf_board_highest (&better->slid); rank >= TF_CHAIN_RANK; rank--) {
    reason->rank = rank;
    if (misses_merge (worse, better, reason) || misses_plan (missed, better, reason))
      return TRUE;
  }

  return FALSE;
}

gboolean
tf_finds_long_plan_missed (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint64 missed = list_missed_ranks (worse, better, MOST_PLANNED_PUSHES);

  for (TfRank rank = tf_board_highest (&better->slid); rank >= TF_CHAIN_RANK; rank--) {
    reason->rank = rank;
    if (misses_plan (missed, better, reason))
      return TRUE;
  }

  return FALSE;
}

gboolean
tf_finds_small_merge_missed (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  for (reason->rank = TF_CHAIN_RANK - 1; reason->rank > 0; reason->rank--)
    if (misses_merge (worse, better, reason))
      return TRUE;

  return FALSE;
}

static gboolean
parts_pair (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint gap = tf_layout_measure_gap (&better->slid, reason->rank, reason->rank);

  if (gap == 0 || tf_layout_measure_gap (&worse->slid, reason->rank, reason->rank) <= gap
      || find_merged (worse, reason->rank) != TF_NO_CELL)
    return FALSE;

  tf_reason_mark_rank (reason, better);
  return TRUE;
}

gboolean
tf_finds_large_pair_parted (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  for (reason->rank = tf_board_highest (&better->slid); reason->rank >= TF_CHAIN_RANK;
       reason->rank--)
    if (parts_pair (worse, better, reason))
      return TRUE;

  return FALSE;
}

gboolean
tf_finds_small_pair_parted (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  for (reason->rank = TF_CHAIN_RANK - 1; reason->rank > 0; reason->rank--)
    if (parts_pair (worse, better, reason))
      return TRUE;

  return FALSE;
}
