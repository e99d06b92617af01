#include "tf-packed-odds.h"

#include "tf-odds.h"

guint
tf_packed_odds_list (const TfArena *arena, TfPacked slid, TfDirection direction,
                     TfPackedOutcome outcomes[TF_MAX_PACKED_OUTCOMES])
{
  TfPacked cells = tf_arena_free_entries (arena, slid, direction);
  const guint n_cells = tf_packed_count (cells);
  const float four = (float) arena->rules->four_percent / 100;
  const float lone = tf_odds_of_lone_tile (arena->rules, n_cells);
  const float per_cell = lone / (float) n_cells;
  guint count = 0;

  while (!tf_packed_is_empty (cells)) {
    const TfPacked cell = tf_packed_take (&cells);

    outcomes[count++] =
        (TfPackedOutcome){ tf_packed_put (slid, cell, 1), per_cell - per_cell * four };
    outcomes[count++] = (TfPackedOutcome){ tf_packed_put (slid, cell, 2), per_cell * four };
  }

  if (lone < 1) {
    /* All pairs of cells are equally likely, and the two tiles are drawn apart. */
    const float scale = 2 * (1 - lone) / (float) (n_cells * (n_cells - 1)) / (per_cell * per_cell);

    for (guint i = 0; i < 2 * n_cells; i++)
      for (guint j = (i | 1) + 1; j < 2 * n_cells; j++)
        outcomes[count++] =
            (TfPackedOutcome){ tf_packed_join (outcomes[i].board, outcomes[j].board),
                               scale * outcomes[i].chance * outcomes[j].chance };
  }

  return count;
}
