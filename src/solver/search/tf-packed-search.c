#include "tf-packed-search.h"

#include "tf-packed-odds.h"

#include <math.h>

/* The search has no fixed depth. Each move gets an amount of effort, which is shared out among the
 * new tiles by their chances and among the replies that look nearly best. A line ends where its
 * effort is too little for the doubt about its risk. So crowded and dangerous boards are searched
 * deeply, and runs of 4s and safe boards hardly at all. */

/* How far off a risk may be, as shares of itself and of its excess over the risk at the root. */
#define DOUBT_OF_RISK 0.03F
#define DOUBT_OF_EXCESS 0.1F

/* Moves within so many doubts of the best one stay in the running. */
#define REPLY_MARGIN 0.15F
#define FIRST_ROOT_MARGIN 4
#define ROOT_MARGIN_DECAY 0.7F

/* Every move costs a little effort, which ends the lines where nothing branches. */
#define EFFORT_KEPT 0.8F
#define EFFORT_GROWTH 4
#define EFFORT_WORTH_REUSING 0.6F

#define IMPRESSION_BITS 16

typedef struct {
  float effort;
  /* No further round starts once so many boards have been visited, and a round that runs far past
   * that is cut short. */
  guint nodes;
} Budget;

static const Budget budgets[TF_N_LEVELS] = {
  [TF_LEVEL_QUICK] = { 1e3F, 300 },
  [TF_LEVEL_NORMAL] = { 2e5F, 10000 },
  [TF_LEVEL_DEEP] = { 3e6F, 100000 },
};

/* What the evaluator said about a board. It would say the same again, so these outlive a search
 * without changing any answer. */
typedef struct {
  guint64 key;
  float risk;
  /* Negative unless the book has the board. */
  float book_risk;
} Impression;

typedef struct {
  /* As the evaluator sees it; the search goes on from there. */
  TfPacked slid;
  TfDirection direction;
  float risk;
  /* Whether the risk is the book's. */
  gboolean settled;
} Move;

struct TfPackedSearch {
  const TfEvaluator *evaluator;
  TfMemo *memo;
  Budget budget;
  TfPurpose purpose;
  const TfArena *arena;
  float root_risk;
  guint nodes;
  Impression impressions[1 << IMPRESSION_BITS];
};

static float risk_before_tile (TfPackedSearch *self, TfPacked slid, float effort);

static Impression *
find_impression (TfPackedSearch *self, TfPacked slid)
{
  return &self->impressions[tf_memo_hash (tf_packed_key (slid), IMPRESSION_BITS)];
}

static const Impression *
get_impression (TfPackedSearch *self, TfPacked slid)
{
  const TfEvaluator *evaluator = self->evaluator;
  Impression *known = find_impression (self, slid);

  if (known->key != tf_packed_key (slid)) {
    *known = (Impression){ tf_packed_key (slid), evaluator->risk (evaluator, slid), -1 };
    if (evaluator->recall != NULL)
      evaluator->recall (evaluator, slid, &known->book_risk);
  }

  return known;
}

static guint
list_moves (TfPackedSearch *self, const TfArena *arena, TfPacked board, Move moves[TF_N_DIRECTIONS])
{
  TfPushes pushes;
  guint count = 0;

  tf_arena_push (arena, board, &pushes);
#pragma GCC unroll 4
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const TfPacked slid = tf_arena_face (arena, pushes.slid[direction], direction);

    __builtin_prefetch (find_impression (self, slid));
    moves[count] = (Move){ slid, direction };
    count += tf_pushes_allow (&pushes, direction);
  }

  for (guint i = 0; i < count; i++) {
    const Impression *impression = get_impression (self, moves[i].slid);

    moves[i].settled = self->purpose == TF_PURPOSE_PLAY && impression->book_risk >= 0;
    moves[i].risk = moves[i].settled ? impression->book_risk : impression->risk;
  }

  self->nodes++;
  return count;
}

static float
least_risk (const Move *moves, guint count)
{
  float least = 1;

  for (guint i = 0; i < count; i++)
    least = MIN (least, moves[i].risk);

  return least;
}

/* Puts the moves with no more than this risk first, with the examined one, and counts them. */
static guint
gather_rivals (Move *moves, guint count, float most_risk, const TfDirection *examined)
{
  guint n_rivals = 0;

  for (guint i = 0; i < count; i++) {
    const Move move = moves[i];

    if (move.risk <= most_risk || (examined != NULL && move.direction == *examined)) {
      moves[i] = moves[n_rivals];
      moves[n_rivals++] = move;
    }
  }

  return n_rivals;
}

/* Searches the rivals, and then any other move that looks better than they turned out to be.
 * Returns the least risk. */
static float
search_moves (TfPackedSearch *self, Move *moves, guint count, guint n_rivals, float effort)
{
  float least = 1;

  for (guint i = 0; i < count; i++) {
    if (i < n_rivals || moves[i].risk < least) {
      if (!moves[i].settled)
        moves[i].risk = risk_before_tile (self, moves[i].slid, effort);
      least = MIN (least, moves[i].risk);
    }
  }

  return least;
}

static float
doubt_about (const TfPackedSearch *self, float risk)
{
  return (DOUBT_OF_RISK * risk + DOUBT_OF_EXCESS * MAX (0, risk - self->root_risk)) * (1 - risk);
}

static float
risk_before_move (TfPackedSearch *self, TfPacked board, float effort)
{
  Move moves[TF_N_DIRECTIONS];
  const guint count = list_moves (self, self->arena, board, moves);
  const float least = least_risk (moves, count);
  const float doubt = doubt_about (self, least);
  const float worth = effort * doubt;
  guint n_rivals = 0;

  if (worth <= 1 || self->nodes > self->budget.nodes * EFFORT_GROWTH)
    return least;

  /* The more that hangs on this board, the more replies get a closer look. */
  n_rivals =
      gather_rivals (moves, count, least + REPLY_MARGIN * sqrtf (sqrtf (worth)) * doubt, NULL);
  return search_moves (self, moves, count, n_rivals, effort * EFFORT_KEPT / (float) n_rivals);
}

static float
risk_before_tile (TfPackedSearch *self, TfPacked slid, float effort)
{
  const guint64 key = tf_packed_key (slid);
  const TfMemoEntry *known = tf_memo_find (self->memo, key);
  TfPackedOutcome outcomes[TF_MAX_PACKED_OUTCOMES];
  guint count = 0;
  float risk = 0;

  if (known != NULL && known->effort >= effort * EFFORT_WORTH_REUSING)
    return known->value;

  count = tf_packed_odds_list (self->arena, slid, TF_FACING, outcomes);
  for (const TfPackedOutcome *outcome = outcomes; outcome < outcomes + count; outcome++)
    risk += outcome->chance * risk_before_move (self, outcome->board, effort * outcome->chance);

  risk = TF_DISCOUNT * MIN (risk, 1);
  tf_memo_store (self->memo, (TfMemoEntry){ .key = key, .effort = effort, .value = risk });
  return risk;
}

/* Divides the full effort until it buys only a short search. */
static float
first_effort (const TfPackedSearch *self)
{
  float effort = self->budget.effort;

  while (effort * doubt_about (self, self->root_risk) > 2 * EFFORT_GROWTH)
    effort /= EFFORT_GROWTH;

  return effort;
}

/* Looks harder and harder at the moves that may still be the best. */
static void
search_root (TfPackedSearch *self, Move *moves, guint count, const TfDirection *examined)
{
  guint n_rivals = count;
  float margin = FIRST_ROOT_MARGIN;
  float effort = 0;

  self->root_risk = least_risk (moves, count);
  effort = first_effort (self);

  do {
    const float least = search_moves (self, moves, count, n_rivals, effort);

    self->root_risk = least;
    n_rivals = gather_rivals (moves, count, least + margin * doubt_about (self, least), examined);
    margin *= ROOT_MARGIN_DECAY;
    effort *= EFFORT_GROWTH;
  } while (n_rivals > 1 && effort <= self->budget.effort && self->nodes < self->budget.nodes);
}

TfAdvice
tf_packed_search_advise (TfPackedSearch *self, const TfArena *arena, TfPacked board, TfLevel level,
                         TfPurpose purpose, float effort, const TfDirection *examined)
{
  Move moves[TF_N_DIRECTIONS];
  TfAdvice advice = { .basis = TF_BASIS_NETWORK };
  guint count = 0;

  self->arena = tf_arena_lay_down (arena);
  self->budget =
      (Budget){ effort * budgets[level].effort, (guint) (effort * (float) budgets[level].nodes) };
  self->purpose = purpose;
  self->nodes = 0;
  count = list_moves (self, arena, board, moves);
  search_root (self, moves, count, examined);

  /* A move that is sure to lose still counts as one. */
  for (guint i = 0; i < count; i++)
    tf_advice_add (&advice,
                   (TfRatedMove){ .direction = moves[i].direction,
                                  .outlook = MAX (1, TF_HORIZON * (1.0 - moves[i].risk)) });

  return advice;
}

TfPackedSearch *
tf_packed_search_new (const TfEvaluator *evaluator, TfMemo *memo)
{
  TfPackedSearch *self = g_new0 (TfPackedSearch, 1);

  self->evaluator = evaluator;
  self->memo = memo;
  return self;
}

void
tf_packed_search_free (TfPackedSearch *self)
{
  g_free (self);
}
