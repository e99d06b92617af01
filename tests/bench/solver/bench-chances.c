/* Are the coach's chances true of the player whom it describes?
 * Usage: bench-chances RULES SIZE GAMES */

#include "tf-loader.h"
#include "tf-players.h"
#include "tf-playouts.h"
#include "tf-strangers.h"

#include <stdio.h>

#define FIRST_SEED 1000000
#define N_PEOPLE 400
#define SAMPLES_PER_GOAL 10
#define N_BINS 5
#define FEWEST_SAMPLES 300

typedef struct {
  guint count;
  double shown;
  guint made;
} Bin;

typedef struct {
  const TfArena *arena;
  TfCoach *coach;
  TfChance chance;
  Bin bins[TF_SQUARE_MAX_RANK + 1][N_BINS];
} Study;

static const TfNetworkSource *
find_source (const Study *study, TfRank goal)
{
  return tf_network_source_find (study->arena->rules, study->arena->size, goal);
}

static TfDirection
choose_as_network (const TfQuestion *question, TfPacked board)
{
  TfPushes pushes;
  TfDirection choice = TF_LEFT;
  float best = -1;

  tf_arena_push (question->arena, board, &pushes);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    const float chance = tf_question_estimate (
        question, (TfPackedMove){ question->arena, pushes.slid[direction], direction });

    if (tf_pushes_allow (&pushes, direction) && chance > best) {
      best = chance;
      choice = direction;
    }
  }

  return choice;
}

static float
show_chance (const Study *study, TfPacked packed, TfDirection direction)
{
  const TfBoard board = tf_fixture_unpack (packed, study->arena->size);
  TfAdvice advice = { .count = 1, .moves = { { direction } } };

  tf_coach_add_chances (study->coach, study->arena->rules, &board, &advice);
  return advice.moves[0].chance;
}

/* Returns the board on which the goal was made or the game lost. */
static TfPacked
play_for_goal (Study *study, const TfPerson *person, TfPacked board, TfRank goal)
{
  const TfNetworkSource *source = find_source (study, goal);
  const TfQuestion question = { tf_network_source_load (source, NULL), study->arena, .goal = goal };
  /* A move brings tiles of about 2. */
  const guint moves_per_sample = tf_rank_value (goal) / 2 / SAMPLES_PER_GOAL;
  Bin *bins = study->bins[goal];
  guint counts[N_BINS] = { 0 };

  while (tf_fixture_goes_on (study->arena, board, goal)) {
    const TfDirection direction =
        tf_people_have_turn (goal, source->fair_goal, &study->chance)
            ? tf_person_choose (person, study->arena, board, &study->chance)
            : choose_as_network (&question, board);

    if (tf_chance_below (&study->chance, moves_per_sample) == 0) {
      const float shown = show_chance (study, board, direction);
      const guint bin = MIN (shown * N_BINS, N_BINS - 1);

      counts[bin]++;
      bins[bin].shown += shown;
    }

    board = tf_fixture_push_packed (study->arena, board, direction, &study->chance);
  }

  for (guint bin = 0; bin < N_BINS; bin++) {
    bins[bin].count += counts[bin];
    bins[bin].made += tf_packed_holds (board, goal) ? counts[bin] : 0;
  }

  return board;
}

/* As in training, one of the crowd plays for a game's first network, and a fixed style for a later
 * one. */
static void
play_games (Study *study, const TfStyle *later_style, guint n_games)
{
  const TfRank first_goal = tf_goal_after (study->arena->rules, study->arena->size, 0);
  const TfStyle first_style = tf_style_draw (&study->chance);
  g_autoptr (TfPerson) beginner = tf_person_new (&first_style);
  g_autoptr (TfPerson) veteran = tf_person_new (later_style);

  for (guint game = 0; game < n_games; game++) {
    TfPacked board = tf_arena_deal (study->arena, &study->chance);

    for (TfRank goal = first_goal;
         find_source (study, goal) != NULL && tf_fixture_goes_on (study->arena, board, goal);
         goal++)
      board = play_for_goal (
          study, find_source (study, goal)->first_goal == first_goal ? beginner : veteran, board,
          goal);
  }
}

static void
print_study (const Study *study)
{
  for (TfRank goal = tf_goal_after (study->arena->rules, study->arena->size, 0);
       find_source (study, goal) != NULL; goal++) {
    printf ("%6u, shown and made:", 1U << goal);
    for (const Bin *bin = study->bins[goal]; bin < study->bins[goal] + N_BINS; bin++)
      if (bin->count >= FEWEST_SAMPLES)
        printf ("  %.0f%% %.0f%%", 100 * bin->shown / bin->count, 100.0 * bin->made / bin->count);

    putchar ('\n');
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  Study study = { argc == 4 ? tf_fixture_parse_arena (argv[1], argv[2]) : NULL,
                  coach,
                  { FIRST_SEED } };
  guint64 n_games = 0;

  if (study.arena == NULL
      || !g_ascii_string_to_unsigned (argv[3], 10, N_PEOPLE, 1000000, &n_games, NULL))
    return EXIT_FAILURE;

  for (guint i = 0; i < N_PEOPLE; i++)
    play_games (&study, &tf_training_styles[i % TF_N_TRAINING_STYLES], n_games / N_PEOPLE);

  print_study (&study);
  return EXIT_SUCCESS;
}
