#include "tf-merit.h"

#include "tf-layout.h"
#include "tf-recipe.h"

/* Moves whose merit is this close to the best are as fine, so none of them is an inaccuracy. */
#define FINE_MERIT 0.01

void
tf_merit_order (const TfRules *rules, const TfBoard *board, TfAdvice *advice)
{
  const TfRecipe *recipe = tf_recipe_find (rules, board->size, advice->goal);
  const TfRatedMove *first = &advice->moves[0];
  double merits[TF_N_DIRECTIONS] = { 0 };

  for (const TfRatedMove *move = first; move < first + advice->count; move++)
    merits[move->direction] = move->chance + recipe->solvers_say * (move->outlook / first->outlook)
                              - recipe->uprooting_cost * tf_layout_uproots (board, move->direction);

  tf_advice_reorder (advice, merits);
  for (TfRatedMove *move = advice->moves; move < first + advice->count; move++)
    move->fine =
        MAX (merits[first->direction] - merits[move->direction], first->chance - move->chance)
        < FINE_MERIT * recipe->leniency;
}
