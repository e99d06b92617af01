#include "tf-claims.h"

#include "tf-odds.h"

#define OFF_BOARD (-1)

typedef struct {
  TfBoard board;
  TfSlide slide;
  gboolean legal;
} After;

static After
push (const TfRules *rules, const TfBoard *board, TfDirection direction)
{
  After after = { *board };

  after.legal = tf_rules_push (rules, &after.board, direction, &after.slide);
  return after;
}

/* Returns the tile so many rows down and columns across from a cell. */
static int
peek (const TfBoard *board, int cell, int down, int across)
{
  const int row = cell / board->size.columns + down;
  const int column = cell % board->size.columns + across;

  return row < 0 || row >= board->size.rows || column < 0 || column >= board->size.columns
             ? OFF_BOARD
             : board->cells[row * board->size.columns + column];
}

static int
count_steps (const TfBoard *board, int a, int b)
{
  const int columns = board->size.columns;

  return ABS (a / columns - b / columns) + ABS (a % columns - b % columns);
}

static int
count_tiles (const TfBoard *board, TfRank rank)
{
  int count = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    count += board->cells[cell] == rank;

  return count;
}

static gboolean
is_cornered (const TfBoard *board, TfRank rank)
{
  for (int cell = 0; cell < (int) tf_size_cells (board->size); cell++)
    if (board->cells[cell] >= rank
        && MIN (peek (board, cell, -1, 0), peek (board, cell, 1, 0)) == OFF_BOARD
        && MIN (peek (board, cell, 0, -1), peek (board, cell, 0, 1)) == OFF_BOARD)
      return TRUE;

  return FALSE;
}

static gboolean
is_walled_in (const TfBoard *board, int cell)
{
  for (int other = 0; other < (int) tf_size_cells (board->size); other++)
    if (count_steps (board, cell, other) == 1 && board->cells[other] < board->cells[cell] + 2)
      return FALSE;

  return TRUE;
}

static gboolean
is_wedged (const TfBoard *board, int cell)
{
  return MIN (peek (board, cell, -1, 0), peek (board, cell, 1, 0)) > board->cells[cell]
         || MIN (peek (board, cell, 0, -1), peek (board, cell, 0, 1)) > board->cells[cell];
}

static int
find_nearest (const TfBoard *board, TfRank one, TfRank other)
{
  const int n_cells = (int) tf_size_cells (board->size);
  int nearest = G_MAXINT;

  for (int a = 0; a < n_cells; a++)
    for (int b = 0; b < n_cells; b++)
      if (a != b && board->cells[a] == one && board->cells[b] == other)
        nearest = MIN (nearest, count_steps (board, a, b));

  return nearest;
}

/* Whether that push, or one of so many after it, can merge two tiles of the rank. */
static gboolean
merges (const TfBoard *board, TfDirection direction, TfRank rank, guint n_more)
{
  const After after = push (TF_CLASSIC, board, direction);

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    if (board->cells[cell] == rank && after.board.cells[after.slide.destinations[cell]] != rank)
      return TRUE;

  for (TfDirection next = 0; next < TF_N_DIRECTIONS && n_more > 0; next++)
    if (merges (&after.board, next, rank, n_more - 1))
      return TRUE;

  return FALSE;
}

static float
sum_odds (const TfReason *reason, const TfRules *rules, const TfBoard *slid, TfDirection move)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  const guint count = tf_odds_list (rules, slid, move, outcomes);
  float odds = 0;

  for (guint i = 0; i < count; i++) {
    TfBoard board = *slid;
    guint n_moves = 0;
    guint n_cornered = 0;

    tf_arrivals_place (&outcomes[i].arrivals, &board);
    for (TfDirection next = 0; next < TF_N_DIRECTIONS; next++) {
      const After after = push (rules, &board, next);

      n_moves += after.legal;
      n_cornered += after.legal && is_cornered (&after.board, reason->rank);
    }

    if (reason->fault == TF_FAULT_RISKS_CORNER ? n_moves > 0 && n_cornered == 0
                                               : n_moves == (reason->fault == TF_FAULT_FORCES_MOVE))
      odds += outcomes[i].chance;
  }

  return odds;
}

/* Whether the marked tiles all lie on the wall that the push leaves, and all move. */
static gboolean
lifts (const TfReason *reason, const TfBoard *board, const After *after, TfDirection move)
{
  const int down = (move == TF_UP) - (move == TF_DOWN);
  const int across = (move == TF_LEFT) - (move == TF_RIGHT);

  for (const guint8 *cell = reason->cells; cell < reason->cells + reason->n_cells; cell++)
    if (peek (board, *cell, down, across) != OFF_BOARD || after->slide.destinations[*cell] == *cell)
      return FALSE;

  return reason->n_cells > 0;
}

/* Whether a wall that has all the marked tiles is full after the other move, and not after this. */
static gboolean
opens (const TfReason *reason, const TfBoard *slid, const TfBoard *other)
{
  for (TfDirection wall = 0; wall < TF_N_DIRECTIONS; wall++) {
    guint n_marked = 0;
    guint n_gaps = 0;
    guint n_other_gaps = 0;

    for (guint i = 0; i < tf_line_count (slid->size, wall); i++) {
      const int cell = tf_line_get (slid->size, wall, i).wall;

      n_marked += memchr (reason->cells, cell, reason->n_cells) != NULL;
      n_gaps += slid->cells[cell] == 0;
      n_other_gaps += other->cells[cell] == 0;
    }

    if (n_marked == reason->n_cells && n_gaps > 0 && n_other_gaps == 0)
      return TRUE;
  }

  return FALSE;
}

gboolean
tf_claim_holds (const TfReason *reason, const TfRules *rules, const TfBoard *board,
                TfDirection move, TfDirection other)
{
  const After after = push (rules, board, move);
  const After instead = push (rules, board, other);
  const TfBoard *slid = &after.board;
  const guint8 *to = after.slide.destinations;
  const guint8 *cells = reason->cells;
  const TfRank rank = reason->rank;

  switch (reason->fault) {
  case TF_FAULT_RISKS_LOSS:
  case TF_FAULT_RISKS_CORNER:
  case TF_FAULT_FORCES_MOVE:
    return reason->odds > 0 && ABS (sum_odds (reason, rules, slid, move) - reason->odds) < 1e-4F;
  case TF_FAULT_LIFTS_HOME_ROW:
    return lifts (reason, board, &after, move);
  case TF_FAULT_LEAVES_CORNER:
    return board->cells[cells[0]] == rank && is_cornered (board, rank) && !is_cornered (slid, rank);
  case TF_FAULT_MISSES_CORNER:
    return !is_cornered (board, rank) && !is_cornered (slid, rank);
  case TF_FAULT_BREAKS_CHAIN:
    return count_steps (board, cells[0], cells[1]) == 1
           && count_steps (board, to[cells[0]], to[cells[1]]) > 1;
  case TF_FAULT_TRAPS_TILE:
    return slid->cells[to[cells[0]]] == rank && is_walled_in (slid, to[cells[0]]);
  case TF_FAULT_WEDGES_TILE:
    return slid->cells[to[cells[0]]] == rank && is_wedged (slid, to[cells[0]]);
  case TF_FAULT_MISSES_MERGE:
    return !merges (board, move, rank, 0);
  case TF_FAULT_MISSES_PAIR:
    return !merges (board, move, rank, 1);
  case TF_FAULT_MISSES_PLAN:
    return !merges (board, move, rank, merges (board, other, rank, 3) ? 3 : 4);
  case TF_FAULT_PARTS_PAIR:
    return count_tiles (slid, rank) > 1
           && find_nearest (slid, rank, rank) > find_nearest (&instead.board, rank, rank);
  case TF_FAULT_MISSES_LINK:
    return find_nearest (slid, rank, rank + 1) > 1;
  case TF_FAULT_STRAYS_TILE:
    return count_tiles (slid, rank) > 0
           && find_nearest (slid, rank, tf_board_highest (slid))
                  > find_nearest (&instead.board, rank, tf_board_highest (&instead.board));
  case TF_FAULT_OPENS_HOME_ROW:
    return opens (reason, slid, &instead.board);
  case TF_FAULT_CROWDS_BOARD:
    return count_tiles (slid, 0) < count_tiles (&instead.board, 0);
  case TF_FAULT_NONE:
    break;
  }

  return FALSE;
}
