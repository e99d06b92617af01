#include "tf-learner.h"

#include "tf-people.h"

#include <math.h>

/* Moves are learnt from in runs, last move first, while their weights are still in the cache. */
#define RUN_LENGTH 48
#define LAMBDA 0.5F
#define LEARNING_RATE 10.F

/* Gives a weight with no past the full rate. */
#define TINY 1e-15F

/* A lost game is taken up again from half way, so that effort goes where games are lost. */
#define MOST_RESTARTS 12

/* Careless games teach the untidy boards that people ask about. In each, one move in 2,
 * 4, 8 or more is made at random. */
#define N_SLIP_RATES 8

/* The share of the moves that the network makes in place of a person, for the first goal and each
 * next one. Without any, nothing would correct it about boards that it likes and people never
 * reach. It grows because those who get further play better. */
static guint own_percents[] = { 20, 50, 80, 100 };

typedef struct {
  TfFeatures features;
  /* The risk of the move that was meant, whether or not that was the one made. */
  float meant_risk;
  gboolean slipped;
} Step;

struct TfLearner {
  TfModel model;
  const TfRowTables *tables;
  TfChance chance;
  TfPerson *people[TF_N_TRAINING_STYLES];
  const TfPerson *person;
  TfPacked board;
  TfRank goal;
  /* The boards of this game, to restart from. */
  GArray *history;
  guint restart_turn;
  guint restarts;
  guint careless_per_careful;
  /* 0 in a careful game. */
  guint moves_per_slip;
};

static TfPacked
add_tile (TfLearner *self, TfPacked slid)
{
  return tf_packed_add_tile (slid, self->model.source->rules->four_percent, &self->chance);
}

static gboolean
has_goal (const TfLearner *self)
{
  return self->model.source->first_goal != TF_NO_GOAL;
}

static void
set_board (TfLearner *self, TfPacked board)
{
  self->board = board;
  self->goal = has_goal (self) ? tf_goal_after (self->model.source->size, tf_packed_highest (board))
                               : TF_NO_GOAL;
}

/* A network for later goals starts where a person has made the one before. */
static void
deal (TfLearner *self)
{
  const TfSource *source = self->model.source;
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
start_game (TfLearner *self)
{
  if (has_goal (self))
    self->person = self->people[tf_chance_below (&self->chance, TF_N_TRAINING_STYLES)];

  deal (self);
  g_array_set_size (self->history, 0);
  self->restart_turn = 0;
  self->restarts = 0;
  self->moves_per_slip = 0;

  if (tf_chance_below (&self->chance, self->careless_per_careful + 1) > 0)
    self->moves_per_slip = 2 << tf_chance_below (&self->chance, N_SLIP_RATES);
}

static void
end_game (TfLearner *self, TfTally *tally)
{
  const TfSource *source = self->model.source;
  const guint most_restarts =
      has_goal (self) ? source->last_goal - source->first_goal : MOST_RESTARTS;

  if (self->moves_per_slip == 0 && self->restarts == 0) {
    tally->games++;
    tally->moves += self->history->len;
    tally->wins += self->goal > source->first_goal;
  }

  if (self->moves_per_slip > 0 || self->restarts++ == most_restarts
      || self->goal > source->last_goal || self->restart_turn == self->history->len) {
    start_game (self);
    return;
  }

  self->restart_turn = (self->restart_turn + self->history->len) / 2;
  set_board (self, g_array_index (self->history, TfPacked, self->restart_turn));
  g_array_set_size (self->history, self->restart_turn);
}

static float
sum_weights (TfModel model, const TfFeatures *features)
{
  const guint n_features = tf_shape_count_features (model.source->shape);
  float sums[4] = { 0 };

  /* Four sums, so that no addition waits for the one before it. */
  for (guint i = 0; i < n_features; i += 4)
    for (guint j = 0; j < 4; j++)
      sums[j] += model.weights[features->places[i + j]];

  return sums[0] + sums[1] + sums[2] + sums[3];
}

static gboolean
makes_goal (const TfLearner *self, TfPacked slid)
{
  return self->goal != TF_NO_GOAL && tf_packed_holds (slid, self->goal);
}

/* Fills in the step for the safest of these boards, and returns that board. */
static TfPacked
choose_safest (TfLearner *self, const TfPacked *slid, guint count, Step *step)
{
  const TfShape *shape = self->model.source->shape;
  TfFeatures features[TF_N_DIRECTIONS];
  float best_safety = -INFINITY;
  guint choice = 0;

  for (guint i = 0; i < count; i++)
    shape->find_features (&features[i], slid[i]);

  for (guint i = 0; i < count; i++) {
    const float safety =
        makes_goal (self, slid[i]) ? INFINITY : sum_weights (self->model, &features[i]);

    choice = safety > best_safety ? i : choice;
    best_safety = MAX (safety, best_safety);
  }

  step->meant_risk = tf_risk_from_safety (best_safety);
  memcpy (&step->features, &features[choice], tf_shape_count_features (shape) * sizeof (guint32));
  return slid[choice];
}

static gboolean
is_persons_turn (TfLearner *self)
{
  const guint goals_made = self->goal - tf_size_goal (self->model.source->size);

  return has_goal (self)
         && tf_chance_below (&self->chance, 100)
                >= own_percents[MIN (goals_made, G_N_ELEMENTS (own_percents) - 1)];
}

/* Picks a move and returns the board that it leaves, or 0 when the game is over. */
static TfPacked
choose_move (TfLearner *self, Step *step)
{
  const TfShape *shape = self->model.source->shape;
  TfPacked slid[TF_N_DIRECTIONS];
  TfPacked legal[TF_N_DIRECTIONS];
  TfPacked choice = 0;
  guint count = 0;

  tf_packed_slide (self->tables, self->board, slid);
  for (guint i = 0; i < TF_N_DIRECTIONS; i++) {
    legal[count] = slid[i];
    count += slid[i] != self->board;
  }

  if (count == 0)
    return 0;

  if (is_persons_turn (self))
    choice = choose_safest (
        self, &slid[tf_person_choose (self->person, self->board, &self->chance)], 1, step);
  else
    choice = choose_safest (self, legal, count, step);

  step->slipped =
      self->moves_per_slip > 0 && tf_chance_below (&self->chance, self->moves_per_slip) == 0;
  if (step->slipped) {
    choice = legal[tf_chance_below (&self->chance, count)];
    shape->find_features (&step->features, choice);
  }

  for (guint i = 0; i < tf_shape_count_features (shape); i++)
    __builtin_prefetch (&self->model.coherences[step->features.places[i]]);

  return choice;
}

/* Moves a board's risk towards the target, and returns what it has become. */
static float
learn (TfModel model, const TfFeatures *features, float target)
{
  const guint n_features = tf_shape_count_features (model.source->shape);
  const float rate = LEARNING_RATE / (float) n_features;
  float safety = sum_weights (model, features);
  const float error = tf_risk_from_safety (safety) - target;
  TfCoherence pasts[TF_MAX_FEATURES];
  float changes[TF_MAX_FEATURES];

  /* Reading, dividing and writing are kept apart, so that each runs many at a time. */
  for (guint i = 0; i < n_features; i++)
    pasts[i] = model.coherences[features->places[i]];

  for (guint i = 0; i < n_features; i++) {
    changes[i] = rate * error * (fabsf (pasts[i].error) + TINY) / (pasts[i].absolute_error + TINY);
    pasts[i].error += error;
    pasts[i].absolute_error += fabsf (error);
  }

  for (guint i = 0; i < n_features; i++) {
    model.weights[features->places[i]] += changes[i];
    model.coherences[features->places[i]] = pasts[i];
    safety += changes[i];
  }

  return tf_risk_from_safety (safety);
}

/* The last risk is that of what follows the run. */
static void
learn_run (const TfLearner *self, const Step *run, guint count, float last_risk)
{
  const float discount = has_goal (self) ? 1 : TF_DISCOUNT;

  for (float target = last_risk < 1 ? discount * last_risk : 1; count > 0; count--) {
    const Step *step = &run[count - 1];
    const float risk = learn (self->model, &step->features, target);

    /* What followed a slip says nothing about the board before it. */
    target = discount * (step->slipped ? step->meant_risk : LAMBDA * target + (1 - LAMBDA) * risk);
  }
}

static guint
play_run (TfLearner *self, TfTally *tally)
{
  Step run[RUN_LENGTH + 1];

  for (guint count = 0;; count++) {
    const TfPacked slid = choose_move (self, &run[count]);

    if (slid == 0) {
      learn_run (self, run, count, 1);
      end_game (self, tally);
      return count;
    }

    if (count == RUN_LENGTH || makes_goal (self, slid)) {
      learn_run (self, run, count, run[count].meant_risk);
      if (makes_goal (self, slid))
        set_board (self, add_tile (self, slid));
      if (self->goal > self->model.source->last_goal)
        end_game (self, tally);
      return count;
    }

    g_array_append_val (self->history, self->board);
    self->board = add_tile (self, slid);
  }
}

TfLearner *
tf_learner_new (TfModel model, guint64 seed, guint careless_per_careful)
{
  TfLearner *self = g_new0 (TfLearner, 1);

  self->model = model;
  self->careless_per_careful = careless_per_careful;
  self->tables = tf_row_tables_get ();
  self->chance = tf_chance_for_turn (seed, 0);
  self->history = g_array_new (FALSE, FALSE, sizeof (TfPacked));
  for (guint i = 0; i < TF_N_TRAINING_STYLES && has_goal (self); i++)
    self->people[i] = tf_person_new (&tf_training_styles[i]);

  if (g_getenv ("OWN"))
    own_percents[0] = atoi (g_getenv ("OWN"));
  start_game (self);
  return self;
}

void
tf_learner_free (TfLearner *self)
{
  for (guint i = 0; i < TF_N_TRAINING_STYLES; i++)
    g_clear_pointer (&self->people[i], tf_person_free);

  g_array_unref (self->history);
  g_free (self);
}

void
tf_learner_practise (TfLearner *self, guint moves, TfTally *tally)
{
  for (guint played = 0; played < moves;)
    played += play_run (self, tally);
}
