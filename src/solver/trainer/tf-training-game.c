#include "tf-training-game.h"

/* A lost game is taken up again from half way, so that effort goes where games are lost. */
#define MOST_RESTARTS 12

/* For later goals, that is only for games that got past one of them, since those are few. */
#define RESTARTS_PER_GOAL 4

#define CROWD_SIZE 128

/* Careless games teach the untidy boards that people ask about. In each, one move in 2,
 * 4, 8 or more is made at random. */
#define N_SLIP_RATES 8

static TfPacked
add_tile (TfTrainingGame *self, TfPacked slid)
{
  return tf_packed_add_tile (slid, self->source->rules->four_percent, &self->chance);
}

static gboolean
has_goal (const TfTrainingGame *self)
{
  return self->source->first_goal != TF_NO_GOAL;
}

static gboolean
is_for_beginners (const TfTrainingGame *self)
{
  return self->source->first_goal == tf_size_goal (self->source->size);
}

static void
set_board (TfTrainingGame *self, TfPacked board)
{
  self->board = board;
  self->goal =
      has_goal (self) ? tf_goal_after (self->source->size, tf_packed_highest (board)) : TF_NO_GOAL;
}

/* A network for later goals starts where a person has made the one before. */
static void
deal (TfTrainingGame *self)
{
  const TfSource *source = self->source;
  TfPacked board = 0;

  do {
    if (board == 0 || !tf_packed_can_move (self->tables, board)) {
      const TfBoard dealt =
          tf_rules_deal (source->rules, source->size, tf_chance_next (&self->chance));

      tf_packed_from_board (&dealt, &board);
    } else {
      TfPacked slid[TF_N_DIRECTIONS];

      tf_packed_slide (self->tables, board, slid);
      board = add_tile (self, slid[tf_person_choose (self->person, board, &self->chance)]);
    }

    set_board (self, board);
  } while (self->goal < source->first_goal);
}

static void
start_game (TfTrainingGame *self)
{
  if (has_goal (self))
    self->person =
        g_ptr_array_index (self->people, tf_chance_below (&self->chance, self->people->len));

  deal (self);
  g_array_set_size (self->history, 0);
  self->restart_turn = 0;
  self->restarts = 0;
  self->moves_per_slip = 0;

  if (tf_chance_below (&self->chance, self->careless_per_careful + 1) > 0)
    self->moves_per_slip = 2 << tf_chance_below (&self->chance, N_SLIP_RATES);
}

void
tf_training_game_end (TfTrainingGame *self, TfTally *tally)
{
  const TfSource *source = self->source;
  const guint most_restarts = has_goal (self) && !is_for_beginners (self)
                                  ? RESTARTS_PER_GOAL * (self->goal - source->first_goal)
                                  : MOST_RESTARTS;

  if (self->moves_per_slip == 0 && self->restarts == 0) {
    tally->games++;
    tally->moves += self->history->len;
    tally->wins += self->goal > source->first_goal;
  }

  if (self->moves_per_slip > 0 || self->restarts++ >= most_restarts
      || self->goal > source->last_goal || self->restart_turn == self->history->len) {
    start_game (self);
    return;
  }

  self->restart_turn = (self->restart_turn + self->history->len) / 2;
  set_board (self, g_array_index (self->history, TfPacked, self->restart_turn));
  g_array_set_size (self->history, self->restart_turn);
}

gboolean
tf_training_game_makes_goal (const TfTrainingGame *self, TfPacked slid)
{
  return has_goal (self) && tf_packed_holds (slid, self->goal);
}

void
tf_training_game_advance (TfTrainingGame *self, TfPacked slid, TfTally *tally)
{
  if (!tf_training_game_makes_goal (self, slid)) {
    g_array_append_val (self->history, self->board);
    self->board = add_tile (self, slid);
    return;
  }

  set_board (self, add_tile (self, slid));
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
tf_training_game_init (TfTrainingGame *self, const TfSource *source, guint64 seed,
                       guint careless_per_careful)
{
  *self = (TfTrainingGame){
    .source = source,
    .tables = tf_row_tables_get (),
    .chance = tf_chance_for_turn (seed, 0),
    .people = g_ptr_array_new_with_free_func ((GDestroyNotify) tf_person_free),
    .history = g_array_new (FALSE, FALSE, sizeof (TfPacked)),
    .careless_per_careful = careless_per_careful,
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
