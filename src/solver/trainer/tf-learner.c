#include "tf-learner.h"

#include <math.h>

/* Moves are learnt from in runs, last move first, while their weights are still in the cache. */
#define RUN_LENGTH 48
#define LAMBDA 0.5F
#define LEARNING_RATE 10.F

/* Gives a weight with no past the full rate. */
#define TINY 1e-15F

/* What a board's safety is the sum of. */
typedef struct {
  float lent_safety;
  TfFeatures features;
} Terms;

typedef struct {
  TfPacked slid;
  TfDirection direction;
  Terms terms;
  /* The risk of the move that was meant, whether or not that was the one made. */
  float meant_risk;
  gboolean slipped;
} Step;

struct TfLearner {
  TfModel model;
  TfTrainingGame game;
};

static float
sum_terms (TfModel model, const Terms *terms)
{
  const TfFeatures *features = &terms->features;
  const guint n_features = tf_shape_count_features (model.source->shape);
  float sums[4] = { terms->lent_safety };

  /* Four sums, so that no addition waits for the one before it. */
  for (guint i = 0; i + 4 <= n_features; i += 4)
    for (guint j = 0; j < 4; j++)
      sums[j] += model.weights[features->places[i + j]];

  for (guint i = n_features - n_features % 4; i < n_features; i++)
    sums[0] += model.weights[features->places[i]];

  return sums[0] + sums[1] + sums[2] + sums[3];
}

static void
find_terms (const TfLearner *self, const TfPushes *pushes, TfDirection direction, Terms *terms)
{
  const TfShape *shape = self->model.source->shape;
  const guint n_features = tf_shape_count_features (shape);
  const TfPacked slid = tf_arena_face (self->game.arena, pushes->slid[direction], direction);

  shape->find_features (&terms->features, slid);
  terms->lent_safety = tf_network_lend_safety (self->model.base, slid);

  /* The weights arrive while the next move is read. */
  for (guint i = 0; i < n_features; i++)
    __builtin_prefetch (&self->model.weights[terms->features.places[i]]);
}

/* Fills in the step for the safest of these moves, but for its board. */
static void
choose_safest (TfLearner *self, const TfPushes *pushes, const TfDirection *choices, guint count,
               Step *step)
{
  Terms terms[TF_N_DIRECTIONS];
  float best_safety = -INFINITY;
  guint choice = 0;

  for (guint i = 0; i < count; i++)
    find_terms (self, pushes, choices[i], &terms[i]);

  for (guint i = 0; i < count; i++) {
    const float safety = tf_training_game_makes_goal (&self->game, pushes->slid[choices[i]])
                             ? INFINITY
                             : sum_terms (self->model, &terms[i]);

    choice = safety > best_safety ? i : choice;
    best_safety = MAX (safety, best_safety);
  }

  step->direction = choices[choice];
  step->meant_risk = tf_risk_from_safety (best_safety);
  memcpy (&step->terms, &terms[choice],
          offsetof (Terms, features)
              + tf_shape_count_features (self->model.source->shape) * sizeof (guint32));
}

/* Picks a move, unless the game is over. */
static gboolean
choose_move (TfLearner *self, Step *step)
{
  const TfNetworkSource *source = self->model.source;
  TfTrainingGame *game = &self->game;
  TfPushes pushes;
  TfDirection legal[TF_N_DIRECTIONS];
  guint count = 0;

  tf_arena_push (game->arena, game->board, &pushes);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    legal[count] = direction;
    count += tf_pushes_allow (&pushes, direction);
  }

  if (count == 0)
    return FALSE;

  if (game->person != NULL && tf_people_have_turn (game->goal, source->fair_goal, &game->chance)) {
    const TfDirection own =
        tf_person_choose (game->person, game->arena, game->board, &game->chance);

    choose_safest (self, &pushes, &own, 1, step);
  } else {
    choose_safest (self, &pushes, legal, count, step);
  }

  step->slipped =
      game->moves_per_slip > 0 && tf_chance_below (&game->chance, game->moves_per_slip) == 0;
  if (step->slipped) {
    step->direction = legal[tf_chance_below (&game->chance, count)];
    find_terms (self, &pushes, step->direction, &step->terms);
  }

  for (guint i = 0; i < tf_shape_count_features (source->shape); i++)
    __builtin_prefetch (&self->model.coherences[step->terms.features.places[i]]);

  step->slid = pushes.slid[step->direction];
  return TRUE;
}

/* Moves a board's risk towards the target, and returns what it has become. */
static float
learn (TfModel model, const Terms *terms, float target)
{
  const TfFeatures *features = &terms->features;
  const guint n_features = tf_shape_count_features (model.source->shape);
  const float rate = LEARNING_RATE / (float) n_features;
  float safety = sum_terms (model, terms);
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
    const float risk = learn (self->model, &step->terms, target);

    /* What followed a slip says nothing about the board before it. */
    target = discount * (step->slipped ? step->meant_risk : LAMBDA * target + (1 - LAMBDA) * risk);
  }
}

static guint
play_run (TfLearner *self, TfTally *tally)
{
  Step run[RUN_LENGTH + 1];

  for (guint count = 0;; count++) {
    Step *step = &run[count];
    gboolean made_goal = FALSE;

    if (!choose_move (self, step)) {
      learn_run (self, run, count, 1);
      tf_training_game_end (&self->game, tally);
      return count;
    }

    made_goal = tf_training_game_makes_goal (&self->game, step->slid);
    if (count < RUN_LENGTH || made_goal)
      tf_training_game_advance (&self->game, step->slid, step->direction, tally);

    if (count == RUN_LENGTH || made_goal) {
      learn_run (self, run, count, step->meant_risk);
      tf_training_game_pause (&self->game);
      return count;
    }
  }
}

TfLearner *
tf_learner_new (TfModel model, guint64 seed, TfRegimen regimen)
{
  TfLearner *self = g_new0 (TfLearner, 1);

  self->model = model;
  tf_training_game_init (&self->game, model.source, seed, regimen);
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
