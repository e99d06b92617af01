#include "tf-packed-search.h"

#include "tf-tuples.h"

#include <math.h>

#define OPINION_BITS 16

static const float budgets[TF_N_LEVELS] = { 1000, 20000, 100000 };

/* What the network said about a board. It would say so again, so these outlive a search. */
typedef struct {
  TfPacked slid;
  float safety;
} Opinion;

typedef struct {
  TfDirection direction;
  TfPacked slid;
  float risk;
} Move;

struct TfPackedSearch {
  TfNetwork *network;
  const TfRowTables *tables;
  TfMemo *memo;
  float four_chance;
  float root_risk;
  guint nodes;
  Opinion opinions[1 << OPINION_BITS];
};

static float risk_before_tile (TfPackedSearch *self, TfPacked slid, float effort);

static float
first_impression (TfPackedSearch *self, TfPacked slid)
{
  Opinion *opinion = &self->opinions[tf_memo_hash (slid, OPINION_BITS)];

  if (opinion->slid != slid)
    *opinion = (Opinion){ slid, tf_risk_from_safety (tf_network_evaluate (self->network, slid)) };

  return opinion->safety;
}

static guint
list_moves (TfPackedSearch *self, TfPacked board, Move moves[TF_N_DIRECTIONS])
{
  TfPacked slid[TF_N_DIRECTIONS];
  guint count = 0;

  tf_packed_slide (self->tables, board, slid);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    moves[count] = (Move){ direction, slid[direction] };
    count += slid[direction] != board;
  }

  for (guint i = 0; i < count; i++)
    moves[i].risk = first_impression (self, moves[i].slid);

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

static float
doubt (const TfPackedSearch *self, float risk)
{
  return (0.03F * risk + 0.3F * MAX (0, risk - self->root_risk)) * (1 - risk);
}

static float
risk_before_move (TfPackedSearch *self, TfPacked board, float effort)
{
  Move moves[TF_N_DIRECTIONS];
  const guint count = list_moves (self, board, moves);
  const float least = least_risk (moves, count);
  const float margin = doubt (self, least);
  guint n_rivals = 0;

  if (effort * margin <= 1)
    return least;

  for (guint i = 0; i < count; i++)
    if (moves[i].risk <= least + 1 * margin)
      moves[n_rivals++] = moves[i];

  for (guint i = 0; i < n_rivals; i++)
    moves[i].risk =
        risk_before_tile (self, moves[i].slid, effort * 0.8F / (1 + 1 * (float) (n_rivals - 1)));

  return least_risk (moves, n_rivals);
}

static float
risk_before_tile (TfPackedSearch *self, TfPacked slid, float effort)
{
  const TfMemoEntry *known = tf_memo_find (self->memo, slid);
  const TfPacked free_cells = tf_packed_free_cells (slid);
  const float cell_chance = 1 / (float) tf_packed_count (free_cells);
  const float four_chance = cell_chance * self->four_chance;
  const float two_chance = cell_chance - four_chance;
  float risk = 0;

  if (known != NULL && known->effort >= effort * 0.7F)
    return known->value;

  for (TfPacked cells = free_cells; cells != 0; cells &= cells - 1) {
    const TfPacked two = cells & -cells;

    risk += two_chance * risk_before_move (self, slid | two, effort * two_chance);
    risk += four_chance * risk_before_move (self, slid | two << 1, effort * four_chance);
  }

  risk *= TF_DISCOUNT;
  tf_memo_store (self->memo, (TfMemoEntry){ .key = slid, .effort = effort, .value = risk });
  return risk;
}

/* Looks harder and harder at the moves that may still be the best. */
static void
deepen (TfPackedSearch *self, Move *moves, guint count, TfLevel level)
{
  gboolean dropped[TF_N_DIRECTIONS] = { FALSE };
  guint n_rivals = count;
  float best = least_risk (moves, count);
  float budget = budgets[level] * 1;
  float margin = 4;

  self->root_risk = best;
  for (float effort = 1 / (doubt (self, best) + 1e-9F); n_rivals > 1;) {
    const float before = best;

    best = 1;
    for (guint i = 0; i < count; i++)
      if (!dropped[i]) {
        moves[i].risk = risk_before_tile (self, moves[i].slid, effort);
        best = MIN (best, moves[i].risk);
      }

    self->root_risk = best;
    for (guint i = 0; i < count; i++)
      if (dropped[i]) {
        moves[i].risk = 1 - (1 - moves[i].risk) * (1 - best) / (1 - before);
      } else if (moves[i].risk > best + margin * doubt (self, best)) {
        dropped[i] = TRUE;
        n_rivals--;
      }

    effort *= 4;
    margin *= 0.6F;
    if (effort > budget || self->nodes > budget)
      break;
  }
}

TfAdvice
tf_packed_search_advise (TfPackedSearch *self, const TfRules *rules, TfPacked board, TfLevel level)
{
  Move moves[TF_N_DIRECTIONS];
  TfAdvice advice = { .basis = TF_BASIS_NETWORK };
  guint count = 0;

  self->four_chance = (float) rules->four_percent / 100;
  self->nodes = 0;
  count = list_moves (self, board, moves);
  deepen (self, moves, count, level);

  for (guint i = 0; i < count; i++)
    tf_advice_add (
        &advice,
        (TfRatedMove){ .direction = moves[i].direction,
                       .outlook = TF_HORIZON * (1 - MIN (moves[i].risk, TF_DISCOUNT) * 1.0) });

  return advice;
}

TfPackedSearch *
tf_packed_search_new (TfNetwork *network, TfMemo *memo)
{
  TfPackedSearch *self = g_new0 (TfPackedSearch, 1);

  self->network = tf_network_ref (network);
  self->tables = tf_row_tables_get ();
  self->memo = memo;
  return self;
}

void
tf_packed_search_free (TfPackedSearch *self)
{
  tf_network_unref (self->network);
  g_free (self);
}
