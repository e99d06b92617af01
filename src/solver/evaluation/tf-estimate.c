#include "tf-estimate.h"

/* Clutter is what stands in the way of merging. */
#define CLUTTER_PER_TILE 5
#define CLUTTER_PER_BULK 3
#define CLUTTER_PER_STEP 6
#define CLUTTER_PER_BEND 4
#define RELIEF_PER_PAIR 8
#define MOVES_PER_CELL 8
#define CLUTTER_THAT_HALVES 200

static int
bulk (TfRank rank)
{
  return rank * rank;
}

/* A tidy line has few tiles, neighbours close in value, and its largest tiles at one end. */
static int
line_clutter (const TfRank *line, guint length)
{
  int clutter = 0;
  int rise = 0;
  int fall = 0;
  TfRank last_tile = 0;

  for (guint place = 0; place < length; place++) {
    const TfRank rank = line[place];

    if (place > 0) {
      const int change = bulk (rank) - bulk (line[place - 1]);

      rise += MAX (change, 0);
      fall += MAX (-change, 0);
    }

    if (rank == 0)
      continue;

    clutter += CLUTTER_PER_TILE + CLUTTER_PER_BULK * bulk (rank);
    if (last_tile != 0)
      clutter += rank == last_tile ? -RELIEF_PER_PAIR : CLUTTER_PER_STEP * ABS (rank - last_tile);
    last_tile = rank;
  }

  return clutter + CLUTTER_PER_BEND * MIN (rise, fall);
}

static float
estimate_moves_left (TfSize size, int clutter)
{
  const float n_cells = (float) tf_size_cells (size);
  const float halving = CLUTTER_THAT_HALVES * n_cells;

  return MOVES_PER_CELL * n_cells * halving / (halving + (float) clutter);
}

const TfEvaluator tf_rule_of_thumb = { .clutter = line_clutter, .moves_left = estimate_moves_left };
