#include "tf-recipe.h"

#define NEVER TF_MAX_RANK

/* Playouts see much of the danger and the habits themselves, so they need less correcting. They
 * stop at the fair goal, since after it the player is stronger than those who play out. */
static const TfRecipe recipes[] = {
  /* Costly moves come late on 4x4. */
  { TF_CLASSIC, 16, 11, 0.5, 0.02, 9, 0.8F, 0.006 },
  { TF_CLASSIC, 16, 13, 2, 0.04, NEVER, 1 },
  { TF_EVEN_ODDS, 16, 11, 0.5, 0.02, 9, 0.8F, 0.006 },
  { TF_EVEN_ODDS, 16, 13, 0.5, 0.04, NEVER, 1 },
  /* In these two no board is safe, so the solver's shares differ widely. */
  { TF_CLASSIC, 12, 9, 0.15, 0.02, 0, 4.F / 3, 0.007 },
  { TF_CLASSIC, 12, 11, 0.15, 0.04, NEVER, 4.F / 3 },
  { TF_EDGE_FEED, 16, 10, 0.3, 0.02, 0, 2, 0.014 },
  { TF_EDGE_FEED, 16, 12, 0.3, 0.04, NEVER, 2 },
  /* Here the solver has only its rule of thumb. */
  { TF_CLASSIC, 25, 14, 0.2, 0.02, 0, 2.F / 3, 0.006 },
  { TF_CLASSIC, 25, 15, 0.2, 0.04, NEVER, 2.F / 3 },
};

const TfRecipe *
tf_recipe_find (const TfRules *rules, TfSize size, TfRank goal)
{
  for (const TfRecipe *recipe = recipes; recipe < recipes + G_N_ELEMENTS (recipes); recipe++)
    if (recipe->rules == rules && recipe->n_cells == tf_size_cells (size)
        && goal <= recipe->last_goal)
      return recipe;

  g_assert_not_reached ();
}
