#include "tf-people.h"

#define CELL_PAIRS (TF_PACKED_CELLS / 2)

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

/* For the first goal and each next one. Without moves of its own, nothing would correct the network
 * about boards that it likes and people never reach. Those who get further play better. */
static const guint network_percents[] = { 10, 50, 100 };

gboolean
tf_people_have_turn (TfRank goal, TfChance *chance)
{
  const guint goals_made = goal - tf_size_goal (TF_PACKED_SIZE);

  return tf_chance_below (chance, 100)
         >= network_percents[MIN (goals_made, G_N_ELEMENTS (network_percents) - 1)];
}

struct TfPerson {
  TfStyle style;
  const TfRowTables *tables;
  gboolean minds_lines;
  /* The worth of what lies on each two cells, with home at the bottom left, and of any line. */
  float pairs[CELL_PAIRS][G_MAXUINT8 + 1];
  float lines[G_MAXUINT16 + 1];
};

static float
weigh_cell (const TfStyle *style, guint cell)
{
  const guint row = TF_PACKED_SIDE - 1 - cell / TF_PACKED_SIDE;
  const guint column = cell % TF_PACKED_SIDE;
  const gboolean backwards = style->order == TF_ORDER_SNAKE && row % 2 == 1;
  guint place = row * TF_PACKED_SIDE + (backwards ? TF_PACKED_SIDE - 1 - column : column);
  float weight = style->order == TF_ORDER_NONE ? 0 : 1;

  if (style->order == TF_ORDER_SLOPE)
    place = 3 * row + column;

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

  for (guint place = 0; place < TF_PACKED_SIDE; place++) {
    const int rank = tf_packed_rank (line, place);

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

TfPerson *
tf_person_new (const TfStyle *style)
{
  TfPerson *self = g_new (TfPerson, 1);

  self->style = *style;
  self->tables = tf_row_tables_get ();
  self->minds_lines = style->room != 0 || style->step != 0 || style->bend != 0;

  for (guint pair = 0; pair < CELL_PAIRS; pair++)
    for (guint tiles = 0; tiles <= G_MAXUINT8; tiles++)
      self->pairs[pair][tiles] =
          weigh_cell (style, 2 * pair) * (float) tf_rank_value (tf_packed_rank (tiles, 0))
          + weigh_cell (style, 2 * pair + 1) * (float) tf_rank_value (tf_packed_rank (tiles, 1));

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
weigh_order (const TfPerson *self, TfPacked board)
{
  float worth = 0;

#pragma GCC unroll 8
  for (guint pair = 0; pair < CELL_PAIRS; pair++)
    worth += self->pairs[pair][(board >> 8 * pair) & 0xff];

  return worth;
}

static float
weigh_board (const TfPerson *self, TfPacked board)
{
  const TfPacked columns = tf_packed_transpose (board);
  float worth = 0;

  if (!self->minds_lines)
    return weigh_order (self, board);

#pragma GCC unroll 4
  for (guint shift = 0; shift < 64; shift += 16)
    worth += self->lines[(board >> shift) & 0xffff] + self->lines[(columns >> shift) & 0xffff];

  return worth + weigh_order (self, board);
}

static float think_before_move (const TfPerson *self, TfPacked board, guint depth,
                                TfChance *chance);

/* The depth counts the push that was just made. */
static float
think_after_move (const TfPerson *self, TfPacked slid, guint depth, TfChance *chance)
{
  const TfStyle *style = &self->style;
  const float now = weigh_board (self, slid);
  float later = 0;

  if (depth == 1)
    return now;

  /* Someone who forgets about new tiles may also stop where the plan is done. */
  if (style->guesses == 0) {
    later = think_before_move (self, slid, depth - 1, chance);
    later = MAX (now, later);
  }

  for (guint i = 0; i < style->guesses; i++)
    later += think_before_move (self, tf_packed_add_tile (slid, TF_CLASSIC->four_percent, chance),
                                depth - 1, chance)
             / (float) style->guesses;

  return style->haste * now + (1 - style->haste) * later;
}

static float
think (const TfPerson *self, TfPacked board, guint depth, TfChance *chance, TfPacked *best_slid)
{
  static const TfDirection by_liking[] = { TF_DOWN, TF_LEFT, TF_RIGHT, TF_UP };
  TfPacked slid[TF_N_DIRECTIONS];
  float best = DEAD_END;

  *best_slid = 0;
  tf_packed_slide (self->tables, board, slid);

  for (guint i = 0; i < TF_N_DIRECTIONS; i++) {
    const TfDirection direction = by_liking[i];
    float worth = 0;

    if (slid[direction] == board || (direction == TF_UP && self->style.shuns && *best_slid != 0))
      continue;

    worth = think_after_move (self, slid[direction], depth, chance);
    if (*best_slid == 0 || worth > best) {
      best = worth;
      *best_slid = slid[direction];
    }
  }

  return best;
}

static float
think_before_move (const TfPerson *self, TfPacked board, guint depth, TfChance *chance)
{
  TfPacked slid = 0;

  return think (self, board, depth, chance, &slid);
}

TfPacked
tf_home_turn (TfHome home, TfPacked board)
{
  if (home & 1)
    board = tf_packed_mirror (board);
  if (home & 2)
    board = tf_packed_transpose (tf_packed_mirror (tf_packed_transpose (board)));

  return home & 4 ? tf_packed_transpose (board) : board;
}

TfHome
tf_person_find_home (const TfPerson *self, TfPacked board)
{
  float best = weigh_order (self, board);
  TfHome home = 0;

  for (TfHome other = 1; other < TF_N_HOMES; other++) {
    const float worth = weigh_order (self, tf_home_turn (other, board));

    home = worth > best ? other : home;
    best = MAX (best, worth);
  }

  return home;
}

static TfHome
choose_home (const TfPerson *self, TfPacked board)
{
  return self->style.roams ? tf_person_find_home (self, board) : 0;
}

TfPacked
tf_person_push (const TfPerson *self, TfPacked board, TfChance *chance)
{
  TfPacked slid = 0;

  think (self, tf_home_turn (choose_home (self, board), board), self->style.depth, chance, &slid);
  return slid;
}

TfDirection
tf_person_choose (const TfPerson *self, TfPacked board, TfChance *chance)
{
  const guint slips = self->style.moves_per_slip;
  const TfHome home = choose_home (self, board);
  TfPacked slid[TF_N_DIRECTIONS];
  TfPacked wanted = 0;
  TfDirection direction = TF_LEFT;

  tf_packed_slide (self->tables, board, slid);

  if (slips > 0 && tf_chance_below (chance, slips) == 0) {
    do
      direction = tf_chance_below (chance, TF_N_DIRECTIONS);
    while (slid[direction] == board);

    return direction;
  }

  think (self, tf_home_turn (home, board), self->style.depth, chance, &wanted);
  while (direction < TF_DOWN && tf_home_turn (home, slid[direction]) != wanted)
    direction++;

  return direction;
}
