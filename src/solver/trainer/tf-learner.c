#include "tf-learner.h"

#include "tf-evaluator.h"
#include "tf-rules.h"
#include "tf-tuples.h"

#include <math.h>

/* Moves are learnt from in runs, last move first, while their weights are still in the cache. */
#define RUN_LENGTH 48
#define LAMBDA 0.5F
#define LEARNING_RATE (10.F / TF_N_FEATURES)

/* Gives a weight with no past the full rate. */
#define TINY 1e-15F

/* A lost game is taken up again from half way, so that effort goes where games are lost. */
#define MOST_RESTARTS 12

/* Careless games teach the untidy boards that people ask about. In each, one move in 2,
 * 4, 8 or more is made at random. */
#define N_SLIP_RATES 8

typedef struct {
  TfFeatures features;
  /* The risk of the best move, whether or not that was the one made. */
  float least_risk;
  gboolean slipped;
} Step;

struct TfLearner {
  TfLesson lesson;
  const TfRowTables *tables;
  TfChance chance;
  TfPacked board;
  /* The boards of this game, to restart from. */
  GArray *history;
  guint restart_turn;
  guint restarts;
  guint careless_per_careful;
  /* 0 in a careful game. */
  guint moves_per_slip;
};

static TfPacked
add_tile (TfLearner *self, TfPacked board)
{
  TfPacked cells = tf_packed_free_cells (board);

  for (guint skip = tf_chance_below (&self->chance, tf_packed_count (cells)); skip > 0; skip--)
    cells &= cells - 1;

  return board
         | (cells & -cells) << (tf_chance_below (&self->chance, 100) < TF_CLASSIC->four_percent);
}

static void
start_game (TfLearner *self)
{
  const TfBoard dealt = tf_rules_deal (TF_CLASSIC, TF_DEFAULT_SIZE, tf_chance_next (&self->chance));

  tf_packed_from_board (&dealt, &self->board);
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
  if (self->moves_per_slip == 0 && self->restarts == 0) {
    tally->games++;
    tally->moves += self->history->len;
  }

  if (self->moves_per_slip > 0 || self->restarts++ == MOST_RESTARTS) {
    start_game (self);
    return;
  }

  self->restart_turn = (self->restart_turn + self->history->len) / 2;
  self->board = g_array_index (self->history, TfPacked, self->restart_turn);
  g_array_set_size (self->history, self->restart_turn);
}

static float
sum_weights (const float *weights, const TfFeatures *features)
{
  float sums[4] = { 0 };

  /* Four sums, so that no addition waits for the one before it. */
  for (guint i = 0; i < TF_N_FEATURES; i += 4)
    for (guint j = 0; j < 4; j++)
      sums[j] += weights[features->places[i + j]];

  return sums[0] + sums[1] + sums[2] + sums[3];
}

/* Picks a move and returns the board that it leaves, or 0 when the game is over. */
static TfPacked
choose_move (TfLearner *self, Step *step)
{
  TfPacked slid[TF_N_DIRECTIONS];
  TfFeatures features[TF_N_DIRECTIONS];
  float best_safety = -INFINITY;
  guint count = 0;
  guint choice = 0;

  tf_packed_slide (self->tables, self->board, slid);
  for (guint i = 0; i < TF_N_DIRECTIONS; i++) {
    slid[count] = slid[i];
    count += slid[i] != self->board;
  }

  if (count == 0)
    return 0;

  for (guint i = 0; i < count; i++)
    tf_features_find (&features[i], slid[i]);

  for (guint i = 0; i < count; i++) {
    const float safety = sum_weights (self->lesson.weights, &features[i]);

    choice = safety > best_safety ? i : choice;
    best_safety = MAX (safety, best_safety);
  }

  step->least_risk = tf_risk_from_safety (best_safety);
  step->slipped =
      self->moves_per_slip > 0 && tf_chance_below (&self->chance, self->moves_per_slip) == 0;
  if (step->slipped)
    choice = tf_chance_below (&self->chance, count);

  step->features = features[choice];
  for (guint i = 0; i < TF_N_FEATURES; i++)
    __builtin_prefetch (&self->lesson.coherences[step->features.places[i]]);

  return slid[choice];
}

/* Moves a board's risk towards the target, and returns what it has become. */
static float
learn (TfLesson lesson, const TfFeatures *features, float target)
{
  float safety = sum_weights (lesson.weights, features);
  const float error = tf_risk_from_safety (safety) - target;
  TfCoherence pasts[TF_N_FEATURES];
  float changes[TF_N_FEATURES];

  /* Reading, dividing and writing are kept apart, so that each runs many at a time. */
  for (guint i = 0; i < TF_N_FEATURES; i++)
    pasts[i] = lesson.coherences[features->places[i]];

  for (guint i = 0; i < TF_N_FEATURES; i++) {
    changes[i] =
        LEARNING_RATE * error * (fabsf (pasts[i].error) + TINY) / (pasts[i].absolute_error + TINY);
    pasts[i].error += error;
    pasts[i].absolute_error += fabsf (error);
  }

  for (guint i = 0; i < TF_N_FEATURES; i++) {
    lesson.weights[features->places[i]] += changes[i];
    lesson.coherences[features->places[i]] = pasts[i];
    safety += changes[i];
  }

  return tf_risk_from_safety (safety);
}

static void
learn_run (TfLesson lesson, const Step *run, guint count, float last_target)
{
  for (float target = last_target; count > 0; count--) {
    const Step *step = &run[count - 1];
    const float risk = learn (lesson, &step->features, target);

    /* What followed a slip says nothing about the board before it. */
    target =
        TF_DISCOUNT * (step->slipped ? step->least_risk : LAMBDA * target + (1 - LAMBDA) * risk);
  }
}

static guint
play_run (TfLearner *self, TfTally *tally)
{
  Step run[RUN_LENGTH + 1];

  for (guint count = 0;; count++) {
    const TfPacked slid = choose_move (self, &run[count]);

    if (slid == 0) {
      learn_run (self->lesson, run, count, 1);
      end_game (self, tally);
      return count;
    }

    if (count == RUN_LENGTH) {
      learn_run (self->lesson, run, count, TF_DISCOUNT * run[count].least_risk);
      return count;
    }

    g_array_append_val (self->history, self->board);
    self->board = add_tile (self, slid);
  }
}

TfLearner *
tf_learner_new (TfLesson lesson, guint64 seed, guint careless_per_careful)
{
  TfLearner *self = g_new0 (TfLearner, 1);

  self->lesson = lesson;
  self->careless_per_careful = careless_per_careful;
  self->tables = tf_row_tables_get ();
  self->chance = tf_chance_for_turn (seed, 0);
  self->history = g_array_new (FALSE, FALSE, sizeof (TfPacked));
  start_game (self);
  return self;
}

void
tf_learner_free (TfLearner *self)
{
  g_array_unref (self->history);
  g_free (self);
}

void
tf_learner_practise (TfLearner *self, guint moves, TfTally *tally)
{
  for (guint played = 0; played < moves;)
    played += play_run (self, tally);
}
