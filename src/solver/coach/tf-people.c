#include "tf-people.h"

#define CORE_PAIRS (TF_SQUARE_CELLS / 2)
#define RIM_PAIRS 5

/* Far below any board's worth, but small enough to average with them. */
#define DEAD_END (-1e5F)

const TfStyle tf_training_styles[TF_N_TRAINING_STYLES] = {
  /* Order, falloff; room, step, bend; depth, guesses, haste; roams, shuns. */
  { "snake, planning", TF_ORDER_SNAKE, 0.5F, 0, 0, 0, 2, 0, 0.1F, FALSE, FALSE },
  { "snake, hasty", TF_ORDER_SNAKE, 0.35F, 0, 0, 0, 2, 0, 0.8F, FALSE, TRUE },
  { "snake, roaming", TF_ORDER_SNAKE, 0.5F, 0, 0, 0, 2, 1, 0.4F, TRUE, FALSE },
  { "snake, airy", TF_ORDER_SNAKE, 0.7F, 1, 0.5F, 0, 2, 1, 0.3F, TRUE, TRUE },
  { "rows, planning", TF_ORDER_ROWS, 0.6F, 0, 0, 0, 2, 0, 0.2F, FALSE, TRUE },
  { "rows, airy", TF_ORDER_ROWS, 0.7F, 1, 0.5F, 0, 2, 0, 0.2F, TRUE, FALSE },
  { "slope, guessing", TF_ORDER_SLOPE, 0.7F, 2, 1, 0, 2, 1, 0.3F, TRUE, FALSE },
  { "slope, tidy", TF_ORDER_SLOPE, 0.7F, 2, 1, 0.1F, 2, 0, 0.2F, FALSE, TRUE },
};

static float
draw_between (TfChance *chance, float least, float most)
{
  return least + (most - least) * (float) tf_chance_below (chance, 1000) / 1000;
}

TfStyle
tf_style_draw (TfChance *chance)
{
  TfStyle style = tf_training_styles[tf_chance_below (chance, TF_N_TRAINING_STYLES)];

  style.falloff = draw_between (chance, style.falloff - 0.25F, style.falloff + 0.1F);
  style.room *= draw_between (chance, 0.5F, 2);
  style.step *= draw_between (chance, 0.5F, 2);
  style.haste = draw_between (chance, 0.05F, 0.6F);
  style.roams = tf_chance_below (chance, 5) < 2;
  style.shuns = tf_chance_below (chance, 3) < 2;
  return style;
}

/* Up to the goal that is fair to people, and for each next one. Without moves of its own, nothing
 * would correct the network about boards that it likes and people never reach. Those who get
 * further play better. */
static const guint network_percents[] = { 10, 50, 100 };

gboolean
tf_people_have_turn (TfRank goal, TfRank fair_goal, TfChance *chance)
{
  const guint goals_made = MAX (goal, fair_goal) - fair_goal;

  return tf_chance_below (chance, 100)
         >= network_percents[MIN (goals_made, G_N_ELEMENTS (network_percents) - 1)];
}

struct TfPerson {
  TfStyle style;
  gboolean minds_lines;
  /* The worth of what lies on each two cells, with home at the bottom left, and of any four
   * cells in a line. */
  float pairs[TF_N_ARENA_SIZES][CORE_PAIRS + RIM_PAIRS][G_MAXUINT8 + 1];
  float lines[G_MAXUINT16 + 1];
};

static float
weigh_cell (const TfStyle *style, TfSize size, guint cell)
{
  const guint row = size.rows - 1 - cell / size.columns;
  const guint column = cell % size.columns;
  const gboolean backwards = style->order == TF_ORDER_SNAKE && row % 2 == 1;
  guint place = row * size.columns + (backwards ? size.columns - 1 - column : column);
  float weight = style->order == TF_ORDER_NONE ? 0 : 1;

  if (style->order == TF_ORDER_SLOPE)
    place = (size.columns - 1) * row + column;

  for (; place > 0; place--)
    weight *= style->falloff;

  return weight;
}

static float
weigh_line (const TfStyle *style, guint16 line)
{
  float worth = 0;
  int rise = 0;
  int fall = 0;
  int last_tile = 0;

  for (guint place = 0; place < TF_SQUARE_SIDE; place++) {
    const int rank = tf_square_rank (line, place);

    if (rank == 0) {
      worth += style->room;
      continue;
    }

    if (last_tile != 0) {
      worth -= style->step * (float) ABS (rank - last_tile);
      rise += MAX (0, rank * rank - last_tile * last_tile);
      fall += MAX (0, last_tile * last_tile - rank * rank);
    }
    last_tile = rank;
  }

  return worth - style->bend * (float) MIN (rise, fall);
}

static void
weigh_pairs (const TfStyle *style, TfSize size, float pairs[][G_MAXUINT8 + 1])
{
  for (guint cell = 0; cell < tf_size_cells (size); cell++) {
    const TfPacked two = tf_packed_cell (cell / size.columns, cell % size.columns);
    const guint place = two.core != 0 ? __builtin_ctzll (two.core) / 4
                                      : TF_SQUARE_CELLS + __builtin_ctzll (two.rim) / 4;
    const float weight = weigh_cell (style, size, cell);

    for (guint tiles = 0; tiles <= G_MAXUINT8; tiles++)
      pairs[place / 2][tiles] += weight * (float) tf_rank_value (tf_square_rank (tiles, place % 2));
  }
}

TfPerson *
tf_person_new (const TfStyle *style)
{
  TfPerson *self = g_new0 (TfPerson, 1);

  self->style = *style;
  self->minds_lines = style->room != 0 || style->step != 0 || style->bend != 0;

  for (guint i = 0; i < TF_N_ARENA_SIZES; i++)
    weigh_pairs (style, tf_arena_sizes[i], self->pairs[i]);

  for (guint line = 0; self->minds_lines && line <= G_MAXUINT16; line++)
    self->lines[line] = weigh_line (style, line);

  return self;
}

void
tf_person_free (TfPerson *self)
{
  g_free (self);
}

static float
weigh_order (const TfPerson *self, const TfArena *arena, TfPacked board)
{
  const float (*pairs)[G_MAXUINT8 + 1] = self->pairs[arena->size_index];
  float worth = 0;

#pragma GCC unroll 8
  for (guint pair = 0; pair < CORE_PAIRS; pair++)
    worth += pairs[pair][(board.core >> 8 * pair) & 0xff];

  if (board.rim == 0)
    return worth;

#pragma GCC unroll 5
  for (guint pair = 0; pair < RIM_PAIRS; pair++)
    worth += pairs[CORE_PAIRS + pair][(board.rim >> 8 * pair) & 0xff];

  return worth;
}

/* A line of five counts as the mean of its two runs of four. */
static float
weigh_long_lines (const TfPerson *self, TfPacked board)
{
  const TfPacked columns = tf_packed_transpose (board);
  float worth = 0;

#pragma GCC unroll 5
  for (guint i = 0; i < TF_PACKED_MAX_SIDE; i++) {
    const guint32 row = tf_packed_long_row (board, i);
    const guint32 column = tf_packed_long_row (columns, i);

    worth += (self->lines[row & 0xffff] + self->lines[row >> 4])
             + (self->lines[column & 0xffff] + self->lines[column >> 4]);
  }

  return worth / 2;
}

static float
weigh_board (const TfPerson *self, const TfArena *arena, TfPacked board)
{
  const TfSquare columns = tf_square_transpose (board.core);
  float worth = 0;

  if (!self->minds_lines)
    return weigh_order (self, arena, board);
  if (arena->long_lines != NULL)
    return weigh_long_lines (self, board) + weigh_order (self, arena, board);

#pragma GCC unroll 4
  for (guint i = 0; i < TF_SQUARE_SIDE; i++)
    worth += self->lines[tf_square_row (board.core, i)] + self->lines[tf_square_row (columns, i)];

  return worth + weigh_order (self, arena, board);
}

static float think (const TfPerson *self, TfPacked board, guint depth, TfChance *chance,
                    TfPackedMove *best_move);

/* The depth counts the push that was just made. */
static float
think_after_move (const TfPerson *self, const TfPackedMove *move, guint depth, TfChance *chance)
{
  const TfStyle *style = &self->style;
  const float now = weigh_board (self, move->arena, move->slid);
  TfPackedMove next = { move->arena };
  float later = 0;

  if (depth == 1)
    return now;

  /* Someone who forgets about new tiles may also stop where the plan is done. */
  if (style->guesses == 0) {
    later = think (self, move->slid, depth - 1, chance, &next);
    later = MAX (now, later);
  }

  for (guint i = 0; i < style->guesses; i++)
    later += think (self, tf_arena_guess_tile (move->arena, move->slid, move->direction, chance),
                    depth - 1, chance, &next)
             / (float) style->guesses;

  return style->haste * now + (1 - style->haste) * later;
}

/* Fills in the best move, whose arena must be set. If there is none, its board is empty. */
static float
think (const TfPerson *self, TfPacked board, guint depth, TfChance *chance, TfPackedMove *best_move)
{
  static const TfDirection by_liking[] = { TF_DOWN, TF_LEFT, TF_RIGHT, TF_UP };
  TfPushes pushes;
  int choice = -1;
  float best = DEAD_END;

  tf_arena_push (best_move->arena, board, &pushes);
  if (self->style.shuns && pushes.legal != 1 << TF_UP)
    pushes.legal &= ~(1U << TF_UP);

  for (guint i = 0; i < TF_N_DIRECTIONS; i++) {
    const TfDirection direction = by_liking[i];
    float worth = 0;

    if (!tf_pushes_allow (&pushes, direction))
      continue;

    worth = think_after_move (
        self, &(TfPackedMove){ best_move->arena, pushes.slid[direction], direction }, depth,
        chance);
    if (choice < 0 || worth > best) {
      best = worth;
      choice = (int) direction;
    }
  }

  best_move->slid = choice < 0 ? (TfPacked){ 0 } : pushes.slid[choice];
  best_move->direction = MAX (choice, 0);
  return best;
}

TfTurning
tf_person_find_home (const TfPerson *self, const TfArena *arena, TfPacked board)
{
  float best = weigh_order (self, arena, board);
  TfTurning home = TF_TURNING_NONE;

#pragma GCC unroll 8
  for (guint other = 1; other < TF_N_TURNINGS; other++) {
    const float worth = weigh_order (self, tf_turning_apply_to_arena (other, arena),
                                     tf_turning_apply (other, arena->size, board));

    home = worth > best ? other : home;
    best = MAX (best, worth);
  }

  return home;
}

/* Gives the move as it is at the person's home, and returns the turning that leads there. */
static TfTurning
think_at_home (const TfPerson *self, const TfArena *arena, TfPacked board, TfChance *chance,
               TfPackedMove *move)
{
  const TfTurning home =
      self->style.roams ? tf_person_find_home (self, arena, board) : TF_TURNING_NONE;

  move->arena = tf_turning_apply_to_arena (home, arena);
  think (self, tf_turning_apply (home, arena->size, board), self->style.depth, chance, move);
  return home;
}

gboolean
tf_person_answer (const TfPerson *self, TfPackedMove *move, TfChance *chance)
{
  const TfPacked board = tf_arena_add_tiles (move->arena, move->slid, move->direction, chance);

  think_at_home (self, move->arena, board, chance, move);
  return !tf_packed_is_empty (move->slid);
}

TfDirection
tf_person_choose (const TfPerson *self, const TfArena *arena, TfPacked board, TfChance *chance)
{
  const guint slips = self->style.moves_per_slip;
  TfDirection direction = TF_LEFT;
  TfTurning home = TF_TURNING_NONE;
  TfPackedMove move;

  if (slips > 0 && tf_chance_below (chance, slips) == 0) {
    TfPushes pushes;

    tf_arena_push (arena, board, &pushes);
    do
      direction = tf_chance_below (chance, TF_N_DIRECTIONS);
    while (!tf_pushes_allow (&pushes, direction));

    return direction;
  }

  home = think_at_home (self, arena, board, chance, &move);
  while (tf_turning_apply_to_direction (home, direction) != move.direction)
    direction++;

  return direction;
}
