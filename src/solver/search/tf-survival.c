#include "tf-survival.h"

/* A smaller chance of losing is none to speak of. */
#define LEAST_RISK 0.001F

/* A search that finds no risk stops once so many tiles may have arrived. Short of the fewest, it
 * has shown too little to call a board safe. */
#define CALM_TILES 8
#define FEWEST_CALM_TILES 5

/* Past the fewest, it goes on only if it has spent no more than one part in so many. */
#define CALM_THRIFT 32

#define FARTHEST_HORIZON 32

/* A round seldom costs less than so many times all those before it. */
#define LEAST_GROWTH 4

/* More than any chance. */
#define NO_LIMIT 2

static guint
count_room (const TfGridMove *move)
{
  return move->n_free + move->n_pairs;
}

/* A game goes on while a cell is free. */
static gboolean
must_last (const TfRules *rules, const TfGridMove *move, guint n_moves)
{
  return count_room (move) > n_moves * rules->most_arrivals;
}

static gboolean
is_roomier (const TfGridMove *move, const TfGridMove *other)
{
  return count_room (move) != count_room (other) ? count_room (move) > count_room (other)
                                                 : move->clutter < other->clutter;
}

static float risk_before_tiles (TfGridSearch *search, const TfGridMove *move, guint n_moves,
                                float limit);

/* The roomiest reply is tried first: most often it is safe, and the others need no look. */
static float
risk_before_reply (TfGridSearch *search, const TfGridMove *move, const TfArrivals *arrivals,
                   guint n_moves, float limit)
{
  const TfGrid grid = tf_grid_move_finish (move, arrivals);
  TfGridMove replies[TF_N_DIRECTIONS];
  float least = MIN (limit, 1);
  guint count = 0;

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    if (!tf_grid_search_push (search, &grid, direction, &replies[count]))
      continue;
    if (must_last (search->rules, &replies[count++], n_moves - 1))
      return 0;
  }

  for (; count > 0 && least > 0; count--) {
    guint roomiest = 0;

    for (guint i = 1; i < count; i++)
      if (is_roomier (&replies[i], &replies[roomiest]))
        roomiest = i;

    least = risk_before_tiles (search, &replies[roomiest], n_moves - 1, least);
    replies[roomiest] = replies[count - 1];
  }

  return least;
}

static float
add_up_risks (TfGridSearch *search, const TfGridMove *move, guint n_moves, float limit)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  const guint count = tf_grid_move_list_odds (move, search->rules, outcomes);
  float sum = 0;

  for (guint i = 0; i < count && search->spent <= search->budget; i++) {
    const float allowed = (limit - sum) / outcomes[i].chance;
    const float risk = risk_before_reply (search, move, &outcomes[i].arrivals, n_moves, allowed);

    if (risk >= allowed)
      return limit;

    sum += outcomes[i].chance * risk;
  }

  return MIN (sum, limit);
}

/* The chance that the game ends before so many more moves are made. Returns the limit as soon as
 * the risk is known to reach it: another move is then no worse. */
static float
risk_before_tiles (TfGridSearch *search, const TfGridMove *move, guint n_moves, float limit)
{
  const TfMemoEntry *known = NULL;
  guint64 key = 0;
  float risk = 0;

  if (must_last (search->rules, move, n_moves))
    return 0;

  /* The other half of the search has the plain keys. */
  key = ~tf_grid_move_get_key (move, search->rules);
  known = tf_memo_find (search->memo, key);
  if (known != NULL && known->effort == (float) n_moves
      && (!known->cut_short || known->value >= limit))
    return MIN (known->value, limit);

  risk = add_up_risks (search, move, n_moves, limit);
  tf_memo_store (search->memo, (TfMemoEntry){ .key = key,
                                              .effort = (float) n_moves,
                                              .value = risk,
                                              .cut_short = risk >= limit });
  return risk;
}

TfRisk
tf_survival_sum_up (const TfAdvice *estimate, const TfRules *rules)
{
  for (guint i = 0; i < estimate->count; i++)
    if (estimate->moves[i].survival <= 1 - LEAST_RISK)
      return TF_RISK_FOUND;

  return estimate->horizon * rules->most_arrivals >= FEWEST_CALM_TILES ? TF_RISK_NONE
                                                                       : TF_RISK_UNKNOWN;
}

static gboolean
should_look_further (const TfGridSearch *search, const TfAdvice *advice)
{
  const TfRisk risk = tf_survival_sum_up (advice, search->rules);

  if (risk == TF_RISK_NONE)
    return advice->horizon * search->rules->most_arrivals < CALM_TILES
           && search->spent <= search->budget / CALM_THRIFT;

  return advice->horizon < FARTHEST_HORIZON && search->spent <= search->budget / LEAST_GROWTH;
}

TfAdvice
tf_survival_rate_moves (TfGridSearch *search, const TfGridMove *moves, guint count)
{
  TfAdvice advice = { .count = count, .basis = TF_BASIS_ESTIMATE };

  for (guint i = 0; i < count; i++)
    advice.moves[i] = (TfRatedMove){ .direction = moves[i].direction, .survival = 1, .outlook = 1 };

  while (should_look_further (search, &advice)) {
    TfAdvice further = advice;

    further.horizon++;
    for (guint i = 0; i < count; i++) {
      const float risk = risk_before_tiles (search, &moves[i], further.horizon, NO_LIMIT);
      TfRatedMove *move = &further.moves[i];

      /* Chances may add up to a little more than 1, by rounding. */
      move->survival = 1 - MIN (risk, 1);
      move->outlook += move->survival;
    }

    if (search->spent > search->budget)
      break;

    advice = further;
  }

  return advice;
}
