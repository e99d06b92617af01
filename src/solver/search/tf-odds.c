#include "tf-odds.h"

G_STATIC_ASSERT (TF_MAX_ARRIVALS == 2);
G_STATIC_ASSERT (2 * TF_MAX_SIDE + 2 * TF_MAX_SIDE * (TF_MAX_SIDE - 1) <= TF_MAX_OUTCOMES);

static float
rank_chance (const TfRules *rules, TfRank rank)
{
  return (float) (rank == 2 ? rules->four_percent : 100 - rules->four_percent) / 100;
}

float
tf_odds_of_lone_tile (const TfRules *rules, guint n_cells)
{
  const float hit = (float) rules->arrival_percent / 100;
  float others_miss = 1;

  if (rules->most_arrivals == 1 || n_cells == 1)
    return 1;

  for (guint i = 1; i < n_cells; i++)
    others_miss *= 1 - hit;

  return (float) n_cells * hit * others_miss / (1 - others_miss * (1 - hit));
}

guint
tf_odds_list (const TfRules *rules, const TfBoard *slid, TfDirection direction,
              TfOutcome outcomes[TF_MAX_OUTCOMES])
{
  guint8 cells[TF_MAX_CELLS];
  const guint n_cells = tf_rules_list_entries (rules, slid, direction, cells);
  const float lone = tf_odds_of_lone_tile (rules, n_cells);
  const float n_pairs = (float) (n_cells * (n_cells - 1)) / 2;
  guint count = 0;

  /* Cells are visited in random order, so all cells are equally likely, and so are all pairs. */
  for (guint i = 0; i < 2 * n_cells; i++) {
    const TfTile first = { cells[i / 2], 1 + i % 2 };
    const float chance = rank_chance (rules, first.rank);

    outcomes[count++] = (TfOutcome){ { 1, { first } }, chance * lone / (float) n_cells };

    for (guint j = (i | 1) + 1; lone < 1 && j < 2 * n_cells; j++) {
      const TfTile second = { cells[j / 2], 1 + j % 2 };

      outcomes[count++] =
          (TfOutcome){ { 2, { first, second } },
                       chance * rank_chance (rules, second.rank) * (1 - lone) / n_pairs };
    }
  }

  return count;
}
