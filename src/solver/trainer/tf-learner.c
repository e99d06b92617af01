#include "tf-learner.h"

#include <math.h>

/* Moves are learnt from in runs, last move first, while their weights are still in the cache. */
#define RUN_LENGTH 48
#define LAMBDA 0.5F
#define LEARNING_RATE 10.F

/* Gives a weight with no past the full rate. */
#define TINY 1e-15F

typedef struct {
  TfFeatures features;
  /* The risk of the move that was meant, whether or not that was the one made. */
  float meant_risk;
  gboolean slipped;
} Step;

struct TfLearner {
  TfModel model;
  TfTrainingGame game;
};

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
    const float safety = tf_training_game_makes_goal (&self->game, slid[i])
                             ? INFINITY
                             : sum_weights (self->model, &features[i]);

    choice = safety > best_safety ? i : choice;
    best_safety = MAX (safety, best_safety);
  }

  step->meant_risk = tf_risk_from_safety (best_safety);
  memcpy (&step->features, &features[choice], tf_shape_count_features (shape) * sizeof (guint32));
  return slid[choice];
}

/* Picks a move and returns the board that it leaves, or 0 when the game is over. */
static TfPacked
choose_move (TfLearner *self, Step *step)
{
  const TfShape *shape = self->model.source->shape;
  TfTrainingGame *game = &self->game;
  TfPacked slid[TF_N_DIRECTIONS];
  TfPacked legal[TF_N_DIRECTIONS];
  TfPacked choice = 0;
  guint count = 0;

  tf_packed_slide (game->tables, game->board, slid);
  for (guint i = 0; i < TF_N_DIRECTIONS; i++) {
    legal[count] = slid[i];
    count += slid[i] != game->board;
  }

  if (count == 0)
    return 0;

  if (game->person != NULL && tf_people_have_turn (game->goal, &game->chance))
    choice = choose_safest (
        self, &slid[tf_person_choose (game->person, game->board, &game->chance)], 1, step);
  else
    choice = choose_safest (self, legal, count, step);

  step->slipped =
      game->moves_per_slip > 0 && tf_chance_below (&game->chance, game->moves_per_slip) == 0;
  if (step->slipped) {
    choice = legal[tf_chance_below (&game->chance, count)];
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
  const float discount = self->game.goal != TF_NO_GOAL ? 1 : TF_DISCOUNT;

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
    gboolean made_goal = FALSE;

    if (slid == 0) {
      learn_run (self, run, count, 1);
      tf_training_game_end (&self->game, tally);
      return count;
    }

    made_goal = tf_training_game_makes_goal (&self->game, slid);
    if (count < RUN_LENGTH || made_goal)
      tf_training_game_advance (&self->game, slid, tally);

    if (count == RUN_LENGTH || made_goal) {
      learn_run (self, run, count, run[count].meant_risk);
      return count;
    }
  }
}

TfLearner *
tf_learner_new (TfModel model, guint64 seed, guint careless_per_careful)
{
  TfLearner *self = g_new0 (TfLearner, 1);

  self->model = model;
  tf_training_game_init (&self->game, model.source, seed, careless_per_careful);
  return self;
}

void
tf_learner_free (TfLearner *self)
{
  tf_training_game_clear (&self->game);
  g_free (self);
}

void
tf_learner_practise (TfLearner *self, guint moves, TfTally *tally)
{
  for (guint played = 0; played < moves;)
    played += play_run (self, tally);
}
