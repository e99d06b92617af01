#include "tf-merit.h"

#include "tf-layout.h"

/* A move's merit is its chance, plus so many times the solver's outlook as a share of the best.
 * Those shares hardly differ on a roomy board, and on a crowded one they decide. */
typedef struct {
  double solvers_say;
  /* The network takes any corner for as good as another, but people have their habits. */
  double uprooting_cost;
} Recipe;

/* Playouts see much of the danger and the habits themselves, so they need less correcting. In Even
 * Odds, a crowded board still needs all of the solver's care. */
static const Recipe trusting_recipe = { 0.5, 0.02 };
static const Recipe wary_recipe = { 2, 0.04 };

/* Moves whose merit is this close to the best are as fine. */
#define FINE_MERIT 0.01

void
tf_merit_order (const TfRules *rules, const TfBoard *board, TfAdvice *advice)
{
  const Recipe *recipe = rules == TF_CLASSIC && advice->goal == tf_size_goal (board->size)
                             ? &trusting_recipe
                             : &wary_recipe;
  const TfRatedMove *first = &advice->moves[0];
  double merits[TF_N_DIRECTIONS] = { 0 };

  for (const TfRatedMove *move = first; move < first + advice->count; move++)
    merits[move->direction] = move->chance + recipe->solvers_say * (move->outlook / first->outlook)
                              - recipe->uprooting_cost * tf_layout_uproots (board, move->direction);

  tf_advice_reorder (advice, merits);
  for (TfRatedMove *move = advice->moves; move < first + advice->count; move++)
    move->fine =
        MAX (merits[first->direction] - merits[move->direction], first->chance - move->chance)
        < FINE_MERIT;
}
