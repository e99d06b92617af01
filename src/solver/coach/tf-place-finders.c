#include "tf-finders.h"

#include "tf-layout.h"

gboolean
tf_finds_lifted_home (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const TfHomeRow home = tf_layout_find_home_row (worse->before);

  for (guint i = 0; i < home.length; i++) {
    const guint cell = home.cells[i];

    if (worse->before->cells[cell] >= TF_LARGE_RANK && worse->slide.destinations[cell] != cell)
      tf_reason_mark (reason, cell);
  }

  /* A lone tile may lie on two walls, and the better move may lift it off the other. */
  if (reason->n_cells == 1 && better->slide.destinations[reason->cells[0]] != reason->cells[0])
    return FALSE;

  return reason->n_cells > 0 && worse->direction == (home.wall + 2) % TF_N_DIRECTIONS;
}

/* Where a whole row goes up or down, that is what a player sees, more than the corner. */
gboolean
tf_finds_lifted_row (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  return tf_finds_lifted_home (worse, better, reason)
         && reason->n_cells == worse->before->size.columns
         && (worse->direction == TF_UP || worse->direction == TF_DOWN);
}

static gboolean
only_better_has_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const TfRank highest = tf_board_highest (worse->before);

  reason->rank = highest;
  return highest >= TF_LARGE_RANK && tf_layout_find_corner (&worse->slid, highest) == TF_NO_CELL
         && tf_layout_find_corner (&better->slid, highest) != TF_NO_CELL;
}

gboolean
tf_finds_left_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint corner = tf_layout_find_corner (worse->before, tf_board_highest (worse->before));

  tf_reason_mark (reason, corner);
  return corner != TF_NO_CELL && only_better_has_corner (worse, better, reason)
         && better->slid.cells[corner] >= reason->rank;
}

gboolean
tf_finds_missed_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  if (!only_better_has_corner (worse, better, reason)
      || tf_layout_find_corner (worse->before, reason->rank) != TF_NO_CELL)
    return FALSE;

  tf_reason_mark_sources (reason, better, tf_layout_find_corner (&better->slid, reason->rank));
  return TRUE;
}

gboolean
tf_finds_risked_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  reason->rank = tf_board_highest (&worse->slid);
  reason->odds = MIN (worse->uncornered, 1);
  if (worse->uncornered == 0 || better->uncornered > 0 || reason->rank < TF_LARGE_RANK
      || tf_layout_find_corner (&better->slid, reason->rank) == TF_NO_CELL)
    return FALSE;

  tf_reason_mark_sources (reason, worse, tf_layout_find_corner (&worse->slid, reason->rank));
  return TRUE;
}

static gboolean
parts (const TfPush *push, guint a, guint b)
{
  const guint8 *to = push->slide.destinations;

  return to[a] != to[b] && !tf_layout_are_neighbours (push->slid.size, to[a], to[b]);
}

gboolean
tf_finds_broken_chain (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  guint8 chain[TF_MAX_CELLS];
  const guint length = tf_layout_follow_chain (worse->before, TF_CHAIN_RANK, chain);

  for (guint i = 1; i < length && !parts (better, chain[i - 1], chain[i]); i++) {
    if (parts (worse, chain[i - 1], chain[i])) {
      reason->rank = worse->before->cells[chain[i]];
      tf_reason_mark (reason, chain[i - 1]);
      tf_reason_mark (reason, chain[i]);
      return TRUE;
    }
  }

  return FALSE;
}

/* Returns the cell of a tile that was free and that the push traps, or TF_NO_CELL. */
static guint
find_newly_trapped (const TfPush *push)
{
  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (push->before->cells[cell] != 0 && !tf_layout_is_trapped (push->before, cell)
        && tf_layout_is_trapped (&push->slid, push->slide.destinations[cell]))
      return cell;

  return TF_NO_CELL;
}

gboolean
tf_finds_trapped_tile (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint cell = find_newly_trapped (worse);

  if (cell == TF_NO_CELL || find_newly_trapped (better) != TF_NO_CELL)
    return FALSE;

  reason->rank = worse->slid.cells[worse->slide.destinations[cell]];
  tf_reason_mark_sources (reason, worse, worse->slide.destinations[cell]);
  return TRUE;
}

static gboolean
has_wedged (const TfBoard *board, TfRank rank)
{
  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    if (board->cells[cell] == rank && tf_layout_measure_wedge (board, cell) > 0)
      return TRUE;

  return FALSE;
}

gboolean
tf_finds_wedged_tile (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  guint deepest = 0;
  guint wedged = TF_NO_CELL;

  for (guint cell = 0; cell < tf_size_cells (worse->slid.size); cell++) {
    const TfRank rank = worse->slid.cells[cell];
    const guint depth = tf_layout_measure_wedge (&worse->slid, cell);

    if (rank != 0 && depth > deepest && !has_wedged (&better->slid, rank)) {
      deepest = depth;
      wedged = cell;
    }
  }

  if (wedged == TF_NO_CELL)
    return FALSE;

  reason->rank = worse->slid.cells[wedged];
  tf_reason_mark_sources (reason, worse, wedged);
  return TRUE;
}

gboolean
tf_finds_missed_link (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  for (reason->rank = tf_board_highest (&better->slid); reason->rank >= TF_CHAIN_RANK - 1;
       reason->rank--) {
    guint8 link[2];

    if (!tf_layout_find_link (&worse->slid, reason->rank, link)
        && tf_layout_find_link (&better->slid, reason->rank, link)) {
      tf_reason_mark_sources (reason, better, link[0]);
      tf_reason_mark_sources (reason, better, link[1]);
      return TRUE;
    }
  }

  return FALSE;
}

/* Only the largest tile that the two moves leave at different distances counts. */
gboolean
tf_finds_strayed_tile (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const TfRank highest = tf_board_highest (&worse->slid);

  for (reason->rank = highest - 1; reason->rank >= TF_CHAIN_RANK; reason->rank--) {
    const guint gap = tf_layout_measure_gap (&worse->slid, reason->rank, highest);
    const guint better_gap = tf_layout_measure_gap (&better->slid, reason->rank, highest);

    if (gap != better_gap && gap > 0 && better_gap > 0) {
      tf_reason_mark_rank (reason, worse);
      return gap > better_gap && tf_board_highest (&better->slid) == highest;
    }
  }

  return FALSE;
}

static gboolean
is_full (const TfBoard *board, const TfHomeRow *home)
{
  for (guint i = 0; i < home->length; i++)
    if (board->cells[home->cells[i]] == 0)
      return FALSE;

  return home->length > 0;
}

gboolean
tf_finds_opened_home (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const TfHomeRow home = tf_layout_find_home_row (worse->before);

  for (guint i = 0; i < home.length; i++)
    if (worse->before->cells[home.cells[i]] != 0)
      tf_reason_mark (reason, home.cells[i]);

  return tf_board_highest (worse->before) >= TF_LARGE_RANK && is_full (&better->slid, &home)
         && !is_full (&worse->slid, &home);
}
