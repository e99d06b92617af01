#pragma once

#include "tf-advice.h"
#include "tf-grid.h"
#include "tf-memo.h"

/* What the two halves of the general search work with. */
typedef struct {
  const TfRules *rules;
  TfLineTable *table;
  TfMemo *memo;
  /* In lines pushed, since that is about what the time follows on every size of board. */
  guint budget;
  guint spent;
} TfGridSearch;

/* As tf_grid_push(), but it is paid for. */
static inline gboolean
tf_grid_search_push (TfGridSearch *self, const TfGrid *grid, TfDirection direction,
                     TfGridMove *move)
{
  self->spent += grid->size.rows + grid->size.columns;
  return tf_grid_push (grid, self->table, self->rules, direction, move);
}

/* Finds the true chance that each move lasts up to a horizon, if all later moves are chosen for
 * that. The horizon is near on a calm board, and otherwise as far as the budget allows. The moves
 * keep their order, and their outlooks count only up to the horizon. */
TfAdvice tf_survival_rate_moves (TfGridSearch *search, const TfGridMove *moves, guint count);

/* What an estimate shows of its board. */
typedef enum {
  /* The search looked far enough ahead, and no move has a chance of losing to speak of. */
  TF_RISK_NONE,
  /* It found none, but its budget ran out too soon. */
  TF_RISK_UNKNOWN,
  TF_RISK_FOUND,
} TfRisk;

TfRisk tf_survival_sum_up (const TfAdvice *estimate, const TfRules *rules);
