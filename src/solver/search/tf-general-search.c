#include "tf-general-search.h"

#include "tf-survival.h"

#include <float.h>

/* With wider registers, as on x87, sums would round differently from machine to machine. The
 * method numbered 16 differs from 0 only for half-precision numbers. */
G_STATIC_ASSERT (FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 16);

/* For each half of the search. */
static const guint budgets[TF_N_LEVELS] = { 8000, 150000, 1200000 };

/* Enough to see the replies on 5x5, and only the moves themselves on a roomy 9x9. */
#define GLANCE_BUDGET 6000

struct TfGeneralSearch {
  const TfEvaluator *evaluator;
  TfLineTable *table;
  TfMemo *memo;
};

typedef struct {
  float outlook;
  /* The best chance of outliving the search. Where it is 0, the outlook is exact. */
  float survival;
} Prospect;

/* The legal moves, and what is known of each. */
typedef struct {
  guint count;
  TfGridMove moves[TF_N_DIRECTIONS];
  Prospect prospects[TF_N_DIRECTIONS];
} Root;

TfGeneralSearch *
tf_general_search_new (const TfEvaluator *evaluator, TfMemo *memo)
{
  TfGeneralSearch *self = g_new (TfGeneralSearch, 1);

  *self = (TfGeneralSearch){ evaluator, tf_line_table_new (evaluator), memo };
  return self;
}

void
tf_general_search_free (TfGeneralSearch *self)
{
  tf_line_table_free (self->table);
  g_free (self);
}

/* The outlook counts the move itself, and the depth counts those still to try. */
static Prospect find_prospect (const TfEvaluator *evaluator, TfGridSearch *search,
                               const TfGridMove *move, guint depth);

static Prospect
find_mean_prospect (const TfEvaluator *evaluator, TfGridSearch *search, const TfGridMove *move,
                    guint depth)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  const guint count = tf_grid_move_list_odds (move, search->rules, outcomes);
  Prospect mean = { 1, 0 };

  for (guint i = 0; i < count && search->spent <= search->budget; i++) {
    const TfGrid grid = tf_grid_move_finish (move, &outcomes[i].arrivals);
    Prospect best = { 0 };

    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
      TfGridMove reply;
      Prospect next;

      if (!tf_grid_search_push (search, &grid, direction, &reply))
        continue;

      next = find_prospect (evaluator, search, &reply, depth - 1);
      best.outlook = MAX (best.outlook, next.outlook);
      best.survival = MAX (best.survival, next.survival);
    }

    mean.outlook += outcomes[i].chance * best.outlook;
    mean.survival += outcomes[i].chance * best.survival;
  }

  return mean;
}

static Prospect
find_prospect (const TfEvaluator *evaluator, TfGridSearch *search, const TfGridMove *move,
               guint depth)
{
  const TfMemoEntry *known = NULL;
  guint64 key = 0;
  Prospect mean;

  if (depth == 0)
    return (Prospect){ 1 + evaluator->moves_left (move->grid.size, move->clutter), 1 };

  key = tf_grid_move_get_key (move, search->rules);
  known = tf_memo_find (search->memo, key);
  if (known != NULL && (known->effort == (float) depth || known->survival == 0))
    return (Prospect){ known->value, known->survival };

  mean = find_mean_prospect (evaluator, search, move, depth);
  tf_memo_store (search->memo, (TfMemoEntry){ .key = key,
                                              .effort = (float) depth,
                                              .value = mean.outlook,
                                              .survival = mean.survival });
  return mean;
}

static guint
count_board_cost (const Root *root)
{
  const TfSize size = root->moves[0].grid.size;

  return TF_N_DIRECTIONS * (size.rows + size.columns);
}

/* The cost of looking one move past the root's. */
static guint
count_first_cost (const TfRules *rules, const Root *root)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  guint count = 0;

  for (guint i = 0; i < root->count; i++)
    count += tf_grid_move_list_odds (&root->moves[i], rules, outcomes);

  return count * count_board_cost (root);
}

/* Goes one move deeper each round that the budget should cover. Returns whether that followed every
 * line of play to its end. */
static gboolean
weigh_prospects (const TfEvaluator *evaluator, TfGridSearch *search, Root *root)
{
  guint64 last_cost = count_board_cost (root);
  guint64 next_cost = 0;

  for (guint depth = 0; search->spent + next_cost <= search->budget; depth++) {
    const guint spent_before = search->spent;
    Prospect deeper[TF_N_DIRECTIONS] = { 0 };
    gboolean ended = TRUE;

    for (guint i = 0; i < root->count; i++) {
      deeper[i] = find_prospect (evaluator, search, &root->moves[i], depth);
      ended &= deeper[i].survival == 0;
    }

    if (search->spent > search->budget)
      break;

    memcpy (root->prospects, deeper, sizeof deeper);
    if (ended || root->count == 1)
      return ended;

    if (depth == 0) {
      next_cost = count_first_cost (search->rules, root);
    } else {
      const guint64 cost = search->spent - spent_before;

      /* More lines meet at each depth, so the cost grows by less than it last did. */
      next_cost = cost * cost / last_cost / 2;
      last_cost = MAX (cost, 1);
    }
  }

  return FALSE;
}

TfAdvice
tf_general_search_advise (TfGeneralSearch *self, const TfRules *rules, const TfBoard *board,
                          TfLevel level, TfPurpose purpose)
{
  const TfGrid grid = tf_grid_from_board (board);
  TfGridSearch search = { rules, self->table, self->memo, budgets[level] };
  TfAdvice advice = { .basis = TF_BASIS_EXACT };
  TfAdvice risks;
  Root root = { 0 };

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    root.count += tf_grid_push (&grid, self->table, rules, direction, &root.moves[root.count]);

  if (root.count == 0)
    return advice;

  risks = tf_survival_rate_moves (&search, root.moves, root.count);

  search.spent = 0;
  if (purpose == TF_PURPOSE_ASSESS && tf_survival_sum_up (&risks, rules) == TF_RISK_NONE)
    search.budget = GLANCE_BUDGET;

  if (!weigh_prospects (self->evaluator, &search, &root))
    advice = (TfAdvice){ .basis = TF_BASIS_ESTIMATE, .horizon = risks.horizon };

  for (guint i = 0; i < root.count; i++) {
    const Prospect *prospect = &root.prospects[i];
    TfRatedMove move = risks.moves[i];

    /* Past the horizon, the prospect counts as far as the move gets there. */
    if (prospect->survival == 0)
      move = (TfRatedMove){ .direction = move.direction, .outlook = prospect->outlook };
    else
      move.outlook += prospect->outlook * MIN (move.survival / prospect->survival, 1);

    tf_advice_add (&advice, move);
  }

  return advice;
}
