#include "tf-general-search.h"

#include "tf-odds.h"

/* In cells pushed, since that is what the time follows on every size of board. */
static const guint budgets[TF_N_LEVELS] = { 10000, 200000, 1000000 };

typedef struct {
  float outlook;
  /* The best chance of outliving the search. Where it is 0, the outlook is exact. */
  float survival;
} Prospect;

typedef struct {
  const TfEvaluator *evaluator;
  TfMemo *memo;
  const TfRules *rules;
  guint budget;
  guint spent;
} Search;

static Prospect prospect_before_move (Search *search, const TfBoard *board, guint depth);

/* FNV-1a. Where tiles come in at an edge, the direction is part of the position. */
static guint64
position_key (const TfRules *rules, const TfBoard *slid, TfDirection direction)
{
  guint64 key = 0xcbf29ce484222325 + (rules->entry == TF_ENTRY_ANYWHERE ? 0 : direction << 8);

  for (guint cell = 0; cell < tf_size_cells (slid->size); cell++)
    key = (key ^ slid->cells[cell]) * 0x100000001b3;

  return key;
}

/* The outlook counts the move that was just made, and the depth counts those still to try. */
static Prospect
prospect_before_tiles (Search *search, const TfBoard *slid, TfDirection direction, guint depth)
{
  const guint64 key = position_key (search->rules, slid, direction);
  const TfMemoEntry *known = tf_memo_find (search->memo, key);
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  Prospect mean = { 1, 0 };
  guint count = 0;

  if (known != NULL && (known->effort == (float) depth || known->survival == 0))
    return (Prospect){ known->value, known->survival };

  count = tf_odds_list (search->rules, slid, direction, outcomes);
  for (guint i = 0; i < count && search->spent <= search->budget; i++) {
    TfBoard board = *slid;
    Prospect next;

    tf_arrivals_place (&outcomes[i].arrivals, &board);
    next = prospect_before_move (search, &board, depth);
    mean.outlook += outcomes[i].chance * next.outlook;
    mean.survival += outcomes[i].chance * next.survival;
  }

  tf_memo_store (search->memo, (TfMemoEntry){ .key = key,
                                              .effort = (float) depth,
                                              .value = mean.outlook,
                                              .survival = mean.survival });
  return mean;
}

/* Rates each move by looking so many moves ahead, itself included. */
static TfAdvice
rate_moves (Search *search, const TfBoard *board, guint depth)
{
  const TfEvaluator *evaluator = search->evaluator;
  TfAdvice advice = { .basis = TF_BASIS_EXACT };

  search->spent += TF_N_DIRECTIONS * tf_size_cells (board->size);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    TfBoard slid = *board;
    TfSlide slide;
    Prospect prospect;

    if (!tf_rules_push (search->rules, &slid, direction, &slide))
      continue;

    prospect = depth == 1 ? (Prospect){ 1 + evaluator->moves_left (evaluator, &slid), 1 }
                          : prospect_before_tiles (search, &slid, direction, depth - 1);
    tf_advice_add (&advice, (TfRatedMove){ direction, prospect.survival, prospect.outlook });
    if (prospect.survival > 0)
      advice.basis = TF_BASIS_ESTIMATE;
  }

  return advice;
}

static Prospect
prospect_before_move (Search *search, const TfBoard *board, guint depth)
{
  const TfAdvice advice = rate_moves (search, board, depth);
  Prospect best = { (float) advice.moves[0].outlook, 0 };

  for (guint i = 0; i < advice.count; i++)
    best.survival = MAX (best.survival, advice.moves[i].survival);

  return best;
}

/* About how many times more the next depth will cost than all those before it. */
static guint
guess_growth (const TfRules *rules, const TfBoard *board, TfDirection best)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  TfBoard slid = *board;
  TfSlide slide;

  tf_rules_push (rules, &slid, best, &slide);
  return 2 * tf_odds_list (rules, &slid, best, outcomes);
}

TfAdvice
tf_general_search_advise (const TfEvaluator *evaluator, TfMemo *memo, const TfRules *rules,
                          const TfBoard *board, TfLevel level)
{
  Search search = { evaluator, memo, rules, budgets[level] };
  TfAdvice advice = rate_moves (&search, board, 1);

  for (guint depth = 2; advice.count > 1 && advice.basis != TF_BASIS_EXACT; depth++) {
    TfAdvice deeper;

    if (search.spent * guess_growth (rules, board, advice.moves[0].direction) > search.budget)
      break;

    deeper = rate_moves (&search, board, depth);
    if (search.spent > search.budget)
      break;

    advice = deeper;
  }

  return advice;
}
