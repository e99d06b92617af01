/* Are the coach's chances true of the player whom it describes? */

#include "tf-loader.h"
#include "tf-players.h"
#include "tf-strangers.h"

#include <stdio.h>

#define FIRST_SEED 1000000
#define LAST_GOAL 13
#define N_GAMES 40000
#define N_PEOPLE 400
#define MOVES_PER_SAMPLE 100
#define N_BINS 5
#define FEWEST_SAMPLES 300

typedef struct {
  guint count;
  double shown;
  guint made;
} Bin;

typedef struct {
  const TfRules *rules;
  TfCoach *coach;
  TfChance chance;
  Bin bins[LAST_GOAL + 1][N_BINS];
} Study;

static TfDirection
choose_as_network (const TfEvaluator *network, TfPacked board, TfRank goal)
{
  TfPacked slid[TF_N_DIRECTIONS];
  TfDirection choice = TF_LEFT;
  float least = G_MAXFLOAT;

  tf_packed_slide (tf_row_tables_get (), board, slid);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const float risk =
        tf_packed_holds (slid[direction], goal) ? 0 : network->risk (network, slid[direction]);

    if (slid[direction] != board && risk < least) {
      least = risk;
      choice = direction;
    }
  }

  return choice;
}

static float
show_chance (const Study *study, TfPacked packed, TfDirection direction)
{
  const TfBoard board = tf_packed_to_board (packed);
  TfAdvice advice = { .count = 1, .moves = { { direction } } };

  tf_coach_add_chances (study->coach, study->rules, &board, &advice);
  return advice.moves[0].chance;
}

/* Returns the board on which the goal was made or the game lost. */
static TfPacked
play_for_goal (Study *study, const TfPerson *person, TfPacked board, TfRank goal)
{
  const TfEvaluator *network =
      tf_source_load (tf_source_find (study->rules, TF_PACKED_SIZE, goal), NULL);
  Bin *bins = study->bins[goal];
  guint counts[N_BINS] = { 0 };

  while (tf_fixture_goes_on (board, goal)) {
    const TfDirection direction = tf_people_have_turn (goal, &study->chance)
                                      ? tf_person_choose (person, board, &study->chance)
                                      : choose_as_network (network, board, goal);

    if (tf_chance_below (&study->chance, MOVES_PER_SAMPLE) == 0) {
      const float shown = show_chance (study, board, direction);
      const guint bin = MIN ((guint) (shown * N_BINS), N_BINS - 1);

      counts[bin]++;
      bins[bin].shown += shown;
    }

    board = tf_fixture_push_packed (study->rules, board, direction, &study->chance);
  }

  for (guint bin = 0; bin < N_BINS; bin++) {
    bins[bin].count += counts[bin];
    bins[bin].made += tf_packed_holds (board, goal) ? counts[bin] : 0;
  }

  return board;
}

/* As in training, one of the crowd plays for the first goal, and a fixed style for the later ones.
 */
static void
play_games (Study *study, const TfStyle *later_style)
{
  const TfRank first_goal = tf_size_goal (TF_PACKED_SIZE);
  const TfStyle first_style = tf_style_draw (&study->chance);
  g_autoptr (TfPerson) beginner = tf_person_new (&first_style);
  g_autoptr (TfPerson) veteran = tf_person_new (later_style);

  for (guint game = 0; game < N_GAMES / N_PEOPLE; game++) {
    TfPacked board = tf_fixture_deal_packed (study->rules, &study->chance);

    for (TfRank goal = first_goal; goal <= LAST_GOAL && tf_fixture_goes_on (board, goal); goal++)
      board = play_for_goal (study, goal == first_goal ? beginner : veteran, board, goal);
  }
}

static void
print_study (const Study *study)
{
  for (TfRank goal = tf_size_goal (TF_PACKED_SIZE); goal <= LAST_GOAL; goal++) {
    printf ("%-8s%6u, shown and made:", study->rules->id, 1U << goal);
    for (const Bin *bin = study->bins[goal]; bin < study->bins[goal] + N_BINS; bin++)
      if (bin->count >= FEWEST_SAMPLES)
        printf ("  %.0f%% %.0f%%", 100 * bin->shown / bin->count, 100.0 * bin->made / bin->count);

    putchar ('\n');
  }
}

int
main (void)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();

  for (const TfRules *rules = tf_rule_sets; rules < tf_rule_sets + TF_N_RULES; rules++) {
    Study study = { rules, coach, { FIRST_SEED } };

    if (!tf_coach_is_ready (coach, rules, TF_PACKED_SIZE))
      continue;

    for (guint i = 0; i < N_PEOPLE; i++)
      play_games (&study, &tf_training_styles[i % TF_N_TRAINING_STYLES]);

    print_study (&study);
  }

  return EXIT_SUCCESS;
}
