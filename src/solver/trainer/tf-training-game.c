#include "tf-training-game.h"

/* A lost game is taken up again from half way, so that effort goes where games are lost. */
#define MOST_RESTARTS 12

/* For later goals, that is only for games that got past one of them, since those are few. */
#define RESTARTS_PER_GOAL 4

/* Nearly all of a strong player's losses come in the few hundred moves before a large merge. */
#define DRILL_LEAD 512
#define DRILL_OVERRUN 64

/* A chain starts with one of the largest tiles that a game has reached, and ends by 16. */
#define N_CHAIN_TOPS 5
#define LEAST_CHAINED_RANK 4

#define CROWD_SIZE 128

/* Careless games teach the untidy boards that people ask about. In each, one move in 2,
 * 4, 8 or more is made at random. */
#define N_SLIP_RATES 8

static gboolean
has_goal (const TfTrainingGame *self)
{
  return self->source->first_goal != TF_NO_GOAL;
}

static gboolean
is_for_beginners (const TfTrainingGame *self)
{
  return self->source->first_goal <= self->source->fair_goal;
}

static void
set_board (TfTrainingGame *self, TfPacked board)
{
  self->board = board;
  self->goal = has_goal (self) ? tf_goal_after (self->source->rules, self->arena->size,
                                                tf_packed_highest (board))
                               : TF_NO_GOAL;
}

/* A network for later goals starts where a person has made the one before. */
static void
deal (TfTrainingGame *self)
{
  TfPushes pushes = { 0 };

  do {
    if (pushes.legal == 0) {
      set_board (self, tf_arena_deal (self->arena, &self->chance));
    } else {
      const TfDirection direction =
          tf_person_choose (self->person, self->arena, self->board, &self->chance);

      set_board (
          self, tf_arena_add_tiles (self->arena, pushes.slid[direction], direction, &self->chance));
    }

    tf_arena_push (self->arena, self->board, &pushes);
  } while (self->goal < self->source->first_goal);
}

/* Winds ever smaller tiles from a corner, along the rows or the columns, and leaves room to play.
 */
static void
lay_out_chain (TfTrainingGame *self)
{
  const gboolean on_end = tf_chance_below (&self->chance, 2) == 1;
  const TfSize size = (on_end ? self->arena->transposed : self->arena)->size;
  TfRank rank = MAX (self->highest_reached - tf_chance_below (&self->chance, N_CHAIN_TOPS),
                     LEAST_CHAINED_RANK);
  TfPacked board = { 0 };

  for (guint place = 0; rank >= LEAST_CHAINED_RANK && place < tf_size_cells (size) / 2; place++) {
    const guint row = place / size.columns;
    const guint column =
        row % 2 == 0 ? place % size.columns : size.columns - 1 - place % size.columns;

    board = tf_packed_put (board, tf_packed_cell (row, column), rank);
    do
      rank--;
    while (rank >= LEAST_CHAINED_RANK && tf_chance_below (&self->chance, 2) == 0);
  }

  set_board (self, on_end ? tf_packed_transpose (board) : board);
}

static void
start_game (TfTrainingGame *self)
{
  if (has_goal (self)) {
    self->arena = self->arena->transposed;
    self->person =
        g_ptr_array_index (self->people, tf_chance_below (&self->chance, self->people->len));
  }

  self->highest_reached =
      MAX (self->highest_reached, self->laid_out ? 0 : tf_packed_highest (self->board));
  self->laid_out = self->regimen.laid_out_games > 0 && self->highest_reached >= N_CHAIN_TOPS
                   && tf_chance_below (&self->chance, self->regimen.laid_out_games + 1) > 0;
  if (self->laid_out)
    lay_out_chain (self);
  else
    deal (self);

  g_array_set_size (self->history, 0);
  self->restart_turn = 0;
  self->restarts = 0;
  self->moves_per_slip = 0;

  if (tf_chance_below (&self->chance, self->regimen.careless_games + 1) > 0)
    self->moves_per_slip = 2 << tf_chance_below (&self->chance, N_SLIP_RATES);
}

static void
restart (TfTrainingGame *self)
{
  const TfNetworkSource *source = self->source;
  const guint most_restarts = has_goal (self) && !is_for_beginners (self)
                                  ? RESTARTS_PER_GOAL * (self->goal - source->first_goal)
                                  : MOST_RESTARTS;

  if (self->moves_per_slip > 0 || self->restarts++ >= most_restarts
      || self->goal > source->last_goal || self->restart_turn == self->history->len) {
    start_game (self);
    return;
  }

  self->restart_turn = (self->restart_turn + self->history->len) / 2;
  set_board (self, g_array_index (self->history, TfPacked, self->restart_turn));
  g_array_set_size (self->history, self->restart_turn);
}

static void
go_on_after_loss (TfTrainingGame *self)
{
  guint lead = 0;

  self->drill_moves_left = 0;
  if (self->drills_left == 0) {
    restart (self);
    return;
  }

  lead = 1 + tf_chance_below (&self->chance, MIN (DRILL_LEAD, self->history->len));
  self->drills_left--;
  self->drill_moves_left = lead + DRILL_OVERRUN;
  set_board (self, g_array_index (self->history, TfPacked, self->history->len - lead));
}

void
tf_training_game_end (TfTrainingGame *self, TfTally *tally)
{
  const TfNetworkSource *source = self->source;

  if (self->moves_per_slip == 0 && self->drill_moves_left == 0) {
    self->drills_left = self->goal > source->last_goal ? 0 : self->regimen.drills;

    if (self->restarts == 0 && !self->laid_out) {
      tally->games++;
      tally->moves += self->history->len;
      tally->wins += self->goal > MAX (source->first_goal, source->fair_goal);
    }
  }

  go_on_after_loss (self);
}

void
tf_training_game_pause (TfTrainingGame *self)
{
  if (self->drill_moves_left == 1)
    go_on_after_loss (self);
}

gboolean
tf_training_game_makes_goal (const TfTrainingGame *self, TfPacked slid)
{
  return has_goal (self) && tf_packed_holds (slid, self->goal);
}

void
tf_training_game_advance (TfTrainingGame *self, TfPacked slid, TfDirection direction,
                          TfTally *tally)
{
  if (self->source->starts_over)
    slid.core = tf_square_halve_greatest (slid.core);

  if (!tf_training_game_makes_goal (self, slid)) {
    if (self->drill_moves_left == 0)
      g_array_append_val (self->history, self->board);
    self->drill_moves_left -= self->drill_moves_left > 1;
    self->board = tf_arena_add_tiles (self->arena, slid, direction, &self->chance);
    return;
  }

  set_board (self, tf_arena_add_tiles (self->arena, slid, direction, &self->chance));
  if (self->goal > self->source->last_goal)
    tf_training_game_end (self, tally);
}

static void
gather_people (TfTrainingGame *self)
{
  const gboolean crowd = is_for_beginners (self);

  for (guint i = 0; i < (crowd ? CROWD_SIZE : TF_N_TRAINING_STYLES); i++) {
    const TfStyle style = crowd ? tf_style_draw (&self->chance) : tf_training_styles[i];

    g_ptr_array_add (self->people, tf_person_new (&style));
  }
}

void
tf_training_game_init (TfTrainingGame *self, const TfNetworkSource *source, guint64 seed,
                       TfRegimen regimen)
{
  *self = (TfTrainingGame){
    .source = source,
    .arena = tf_arena_get (source->rules, source->shape->set->size),
    .chance = tf_chance_for_turn (seed, 0),
    .people = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_person_free),
    .history = g_array_new (FALSE, FALSE, sizeof (TfPacked)),
    .regimen = regimen,
  };

  if (has_goal (self))
    gather_people (self);

  start_game (self);
}

void
tf_training_game_clear (TfTrainingGame *self)
{
  g_ptr_array_unref (self->people);
  g_array_unref (self->history);
}
