#include "tf-playouts.h"

#include "tf-people.h"

#include <math.h>

/* Long enough for a run of merges to come off, or for a weak spot to give way. */
#define MOVES_PER_PLAYOUT 8

/* In a round each person plays once. Calm boards need few, which leaves time for the tense ones. */
#define FEWEST_ROUNDS 2
#define MOST_ROUNDS 16
#define ERROR_OF_LAG 0.25

typedef struct {
  guint count;
  guint survivors;
  double sum;
  double squares;
  double fourth_powers;
} Sample;

static TfPerson *const *
get_people (void)
{
  static TfPerson *people[TF_N_TRAINING_STYLES];
  static gsize made;

  if (g_once_init_enter (&made)) {
    for (guint i = 0; i < TF_N_TRAINING_STYLES; i++)
      people[i] = tf_person_new (&tf_training_styles[i]);

    g_once_init_leave (&made, TRUE);
  }

  return people;
}

static float
play_out (const TfQuestion *question, const TfPerson *person, TfPackedMove move, TfChance chance)
{
  for (guint moves = 0; moves < MOVES_PER_PLAYOUT && !tf_packed_holds (move.slid, question->goal);
       moves++)
    if (!tf_person_answer (person, &move, &chance))
      return 0;

  return tf_question_estimate (question, move);
}

static void
play_round (const TfQuestion *question, const TfTurning *homes, TfDirection direction,
            Sample *sample)
{
  const TfPackedMove move = { question->arena, question->pushes.slid[direction], direction };
  TfPerson *const *people = get_people ();

  for (guint i = 0; i < TF_N_TRAINING_STYLES; i++) {
    /* All moves of a board meet the same luck. */
    const TfChance luck = tf_chance_for_turn (
        tf_packed_key (tf_turning_apply (homes[i], move.arena->size, question->board)),
        sample->count++);
    const double chance =
        play_out (question, people[i], tf_turning_apply_to_move (homes[i], move), luck);

    sample->survivors += chance > 0;
    sample->sum += chance;
    sample->squares += chance * chance;
    sample->fourth_powers += chance * chance * chance * chance;
  }
}

/* The further a move is behind the best, the less its exact chance matters. */
static gboolean
is_settled (const Sample *sample, double best, double wanted_error)
{
  const double mean = sample->sum / sample->count;
  const double variance = sample->squares / sample->count - mean * mean;
  const double error = MAX (wanted_error, ERROR_OF_LAG * (best - mean));

  return variance < error * error * sample->count;
}

/* This mean leans towards the best playouts. Lost games count in full. */
static float
find_promise (const Sample *sample)
{
  const double mean = sqrt (sqrt (sample->fourth_powers / MAX (sample->survivors, 1)));

  return (float) (mean * sample->survivors / MAX (sample->count, 1));
}

/* A way out that only a few playouts find is worth more to people than a plain mean says. So a move
 * falls behind the best by the gap in their means or in their promise, whichever is more. */
static void
count_lost_promise (const Sample samples[TF_N_DIRECTIONS], float chances[TF_N_DIRECTIONS])
{
  float best_chance = 0;
  float best_promise = 0;

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    best_chance = MAX (best_chance, chances[direction]);
    best_promise = MAX (best_promise, find_promise (&samples[direction]));
  }

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const float lag = best_promise - find_promise (&samples[direction]);

    chances[direction] = CLAMP (best_chance - lag, 0, chances[direction]);
  }
}

void
tf_playouts_find_chances (const TfQuestion *question, float chances[TF_N_DIRECTIONS])
{
  Sample samples[TF_N_DIRECTIONS] = { 0 };
  TfTurning homes[TF_N_TRAINING_STYLES];

  /* Any corner may be the player's home. */
  for (guint i = 0; i < TF_N_TRAINING_STYLES; i++)
    homes[i] = tf_person_find_home (get_people ()[i], question->arena, question->board);

  memset (chances, 0, TF_N_DIRECTIONS * sizeof *chances);
  for (guint round = 0; round < MOST_ROUNDS; round++) {
    float best = 0;

    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
      best = MAX (best, chances[direction]);

    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
      Sample *sample = &samples[direction];

      if (!tf_pushes_allow (&question->pushes, direction)
          || (round >= FEWEST_ROUNDS && is_settled (sample, best, question->recipe->wanted_error)))
        continue;

      play_round (question, homes, direction, sample);
      chances[direction] = (float) (sample->sum / sample->count);
    }
  }

  count_lost_promise (samples, chances);
}
