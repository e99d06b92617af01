#include "tf-reason.h"

#include "tf-layout.h"
#include "tf-push.h"

/* Tiles below 16 need no corner or home row, and those below 8 no place in the chain. */
#define LARGE_RANK 4
#define CHAIN_RANK 3

/* Smaller odds of a poor choice of moves are seldom what is wrong with a move. */
#define NOTABLE_ODDS 0.04F

/* A board is crowded if at most one cell in so many is free. */
#define CELLS_PER_FREE 4

/* Each says whether the worse move has a fault that the better one has not, and if so fills in the
 * rest of the reason. */
typedef gboolean (*Finder) (const TfPush *worse, const TfPush *better, TfReason *reason);

static void
mark (TfReason *reason, guint cell)
{
  if (reason->n_cells < G_N_ELEMENTS (reason->cells))
    reason->cells[reason->n_cells++] = cell;
}

/* Marks the tiles that the push brings to that cell. */
static void
mark_sources (TfReason *reason, const TfPush *push, guint destination)
{
  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (push->before->cells[cell] != 0 && push->slide.destinations[cell] == destination)
      mark (reason, cell);
}

static void
mark_home_row (TfReason *reason, const TfBoard *board, const TfHomeRow *home)
{
  for (guint i = 0; i < home->length; i++)
    if (board->cells[home->cells[i]] != 0)
      mark (reason, home->cells[i]);
}

/* Marks the tiles that make room by merging. */
static void
mark_merges (TfReason *reason, const TfPush *push)
{
  for (guint cell = 0; cell < tf_size_cells (push->before->size); cell++)
    if (tf_push_merges (push, cell))
      mark (reason, cell);
}

static gboolean
is_full (const TfBoard *board, const TfHomeRow *home)
{
  for (guint i = 0; i < home->length; i++)
    if (board->cells[home->cells[i]] == 0)
      return FALSE;

  return home->length > 0;
}

static gboolean
risks_loss (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  reason->odds = worse->fatal;
  mark_merges (reason, better);
  return worse->fatal > 0 && better->fatal == 0;
}

static gboolean
lifts_home_row (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const TfHomeRow home = tf_layout_find_home_row (worse->before);

  for (guint i = 0; i < home.length; i++) {
    const guint cell = home.cells[i];

    if (worse->before->cells[cell] >= LARGE_RANK && worse->slide.destinations[cell] != cell)
      mark (reason, cell);
  }

  return reason->n_cells > 0 && worse->direction == (home.wall + 2) % TF_N_DIRECTIONS;
}

/* Where a whole row goes up or down, that is what a player sees, more than the corner. */
static gboolean
lifts_whole_row (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  return lifts_home_row (worse, better, reason) && reason->n_cells == worse->before->size.columns
         && (worse->direction == TF_UP || worse->direction == TF_DOWN);
}

static gboolean
only_better_has_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const TfRank highest = tf_board_highest (worse->before);

  reason->rank = highest;
  return highest >= LARGE_RANK && tf_layout_find_corner (&worse->slid, highest) == TF_NO_CELL
         && tf_layout_find_corner (&better->slid, highest) != TF_NO_CELL;
}

static gboolean
leaves_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint corner = tf_layout_find_corner (worse->before, tf_board_highest (worse->before));

  mark (reason, corner);
  return corner != TF_NO_CELL && only_better_has_corner (worse, better, reason)
         && better->slid.cells[corner] >= reason->rank;
}

static gboolean
misses_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  if (!only_better_has_corner (worse, better, reason)
      || tf_layout_find_corner (worse->before, reason->rank) != TF_NO_CELL)
    return FALSE;

  mark_sources (reason, better, tf_layout_find_corner (&better->slid, reason->rank));
  return TRUE;
}

static gboolean
risks_corner (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  reason->rank = tf_board_highest (&worse->slid);
  reason->odds = MIN (worse->uncornered, 1);
  if (worse->uncornered < NOTABLE_ODDS || better->uncornered > 0 || reason->rank < LARGE_RANK
      || tf_layout_find_corner (&better->slid, reason->rank) == TF_NO_CELL)
    return FALSE;

  mark_sources (reason, worse, tf_layout_find_corner (&worse->slid, reason->rank));
  return TRUE;
}

static gboolean
forces_move (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  reason->odds = MIN (worse->forced, 1);
  return worse->forced >= NOTABLE_ODDS && better->forced == 0 && better->fatal == 0;
}

static gboolean
parts (const TfPush *push, guint a, guint b)
{
  const guint8 *to = push->slide.destinations;

  return to[a] != to[b] && !tf_layout_are_neighbours (push->slid.size, to[a], to[b]);
}

static gboolean
breaks_chain (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  guint8 chain[TF_MAX_CELLS];
  const guint length = tf_layout_follow_chain (worse->before, CHAIN_RANK, chain);

  for (guint i = 1; i < length && !parts (better, chain[i - 1], chain[i]); i++) {
    if (parts (worse, chain[i - 1], chain[i])) {
      reason->rank = worse->before->cells[chain[i]];
      mark (reason, chain[i - 1]);
      mark (reason, chain[i]);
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

static gboolean
traps_tile (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint cell = find_newly_trapped (worse);

  if (cell == TF_NO_CELL || find_newly_trapped (better) != TF_NO_CELL)
    return FALSE;

  reason->rank = worse->slid.cells[worse->slide.destinations[cell]];
  mark_sources (reason, worse, worse->slide.destinations[cell]);
  return TRUE;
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

static gboolean
misses_merge_from (TfRank lowest, const TfPush *worse, const TfPush *better, TfReason *reason)
{
  for (reason->rank = tf_board_highest (worse->before); reason->rank >= lowest; reason->rank--) {
    const guint cell = find_merged (better, reason->rank);

    if (find_merged (worse, reason->rank) != TF_NO_CELL && cell == TF_NO_CELL)
      return FALSE;

    if (cell != TF_NO_CELL && find_merged (worse, reason->rank) == TF_NO_CELL) {
      mark_sources (reason, better, better->slide.destinations[cell]);
      return TRUE;
    }
  }

  return FALSE;
}

static gboolean
misses_large_merge (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  return misses_merge_from (CHAIN_RANK, worse, better, reason);
}

static gboolean
misses_any_merge (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  return misses_merge_from (1, worse, better, reason);
}

static gboolean
misses_pair_from (TfRank lowest, const TfPush *worse, const TfPush *better, TfReason *reason)
{
  for (reason->rank = tf_board_highest (&better->slid); reason->rank >= lowest; reason->rank--) {
    guint8 pair[2];

    if (!tf_layout_find_pair (&worse->slid, reason->rank, pair)
        && find_merged (worse, reason->rank) == TF_NO_CELL
        && tf_layout_find_pair (&better->slid, reason->rank, pair)) {
      mark_sources (reason, better, pair[0]);
      mark_sources (reason, better, pair[1]);
      return TRUE;
    }
  }

  return FALSE;
}

static gboolean
misses_large_pair (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  return misses_pair_from (CHAIN_RANK, worse, better, reason);
}

static gboolean
misses_any_pair (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  return misses_pair_from (1, worse, better, reason);
}

static gboolean
opens_home_row (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const TfHomeRow home = tf_layout_find_home_row (worse->before);

  mark_home_row (reason, worse->before, &home);
  return tf_board_highest (worse->before) >= LARGE_RANK && is_full (&better->slid, &home)
         && !is_full (&worse->slid, &home);
}

static gboolean
crowds_board (const TfPush *worse, const TfPush *better, TfReason *reason)
{
  const guint n_free = tf_layout_count_free (&worse->slid);

  mark_merges (reason, better);
  return n_free * CELLS_PER_FREE <= tf_size_cells (worse->slid.size)
         && n_free < tf_layout_count_free (&better->slid);
}

/* The gravest come first. */
static const struct {
  TfFault fault;
  Finder find;
} finders[] = {
  { TF_FAULT_RISKS_LOSS, risks_loss },         { TF_FAULT_LIFTS_HOME_ROW, lifts_whole_row },
  { TF_FAULT_LEAVES_CORNER, leaves_corner },   { TF_FAULT_LIFTS_HOME_ROW, lifts_home_row },
  { TF_FAULT_MISSES_CORNER, misses_corner },   { TF_FAULT_RISKS_CORNER, risks_corner },
  { TF_FAULT_FORCES_MOVE, forces_move },       { TF_FAULT_BREAKS_CHAIN, breaks_chain },
  { TF_FAULT_TRAPS_TILE, traps_tile },         { TF_FAULT_MISSES_MERGE, misses_large_merge },
  { TF_FAULT_MISSES_PAIR, misses_large_pair }, { TF_FAULT_OPENS_HOME_ROW, opens_home_row },
  { TF_FAULT_CROWDS_BOARD, crowds_board },     { TF_FAULT_MISSES_MERGE, misses_any_merge },
  { TF_FAULT_MISSES_PAIR, misses_any_pair },
};

TfReason
tf_reason_find (const TfRules *rules, const TfBoard *board, TfDirection worse, TfDirection better)
{
  const TfPush worse_push = tf_push_study (rules, board, worse);
  const TfPush better_push = tf_push_study (rules, board, better);

  for (guint i = 0; i < G_N_ELEMENTS (finders) && worse != better; i++) {
    TfReason reason = { finders[i].fault };

    if (finders[i].find (&worse_push, &better_push, &reason))
      return reason;
  }

  return (TfReason){ TF_FAULT_NONE };
}

TfReason
tf_reason_for_hint (const TfRules *rules, const TfBoard *board, const TfAdvice *hint)
{
  TfReason reason = { TF_FAULT_NONE };

  for (guint i = 1; i < hint->count && reason.fault == TF_FAULT_NONE; i++)
    if (!hint->moves[i].fine)
      reason = tf_reason_find (rules, board, hint->moves[i].direction, hint->moves[0].direction);

  return reason;
}
