/* Are the solver's grades true? Reviews the games of simulated players, and plays on from the moves
 * that were blamed.
 *
 * Usage: bench-grades [general | other | even], for the boards that only the general search serves,
 * the networks of 3x4 and Edge Feed, or that of Even Odds. */

#include "tf-corner-player.h"
#include "tf-players.h"
#include "tf-review.h"

#include <stdio.h>

#define FIRST_SEED 1000000
#define N_SAMPLES 20

/* What plays on from a move, and for how many moves. */
typedef struct {
  TfSolver *solver;
  guint moves_per_playout;
  guint moves_per_sample;
} Trial;

typedef struct {
  TfBoard board;
  TfDirection played;
  TfDirection best;
} Sample;

typedef struct {
  const TfRules *rules;
  const Trial *trial;
  guint games;
  guint games_with_accuracy;
  guint games_by_turning_points[TF_MAX_TURNING_POINTS + 1];
  double score;
  double accuracy;
  guint counts[TF_N_GRADES];
  Sample samples[TF_N_GRADES][N_SAMPLES];
  TfChance chance;
} Study;

/* Every move of a grade has the same chance of being among the samples in the end. */
static void
study_note (Study *study, TfGrade grade, const Sample *sample)
{
  const guint seen = study->counts[grade]++;
  const guint place = seen < N_SAMPLES ? seen : tf_chance_below (&study->chance, seen + 1);

  if (place < N_SAMPLES)
    study->samples[grade][place] = *sample;
}

static void
study_game (Study *study, const TfRecord *record)
{
  const guint length = tf_record_get_length (record);
  g_autoptr (TfReview) review =
      tf_review_start_with_judge (record, TF_REVIEW_LEVEL, TF_JUDGE_SOLVER);
  const TfConclusion *conclusion = tf_review_get_conclusion (review);
  const TfMark *marks = tf_review_get_marks (review);

  tf_review_wait (review);
  for (guint i = 0; i < length; i++)
    study_note (study, marks[i].grade,
                &(Sample){ tf_record_position_at (record, i).board,
                           tf_record_get_turn (record, i).direction, marks[i].best });

  study->games++;
  study->games_with_accuracy += conclusion->has_accuracy;
  study->games_by_turning_points[conclusion->n_turning_points]++;
  study->accuracy += conclusion->accuracy;
  study->score += (double) tf_record_get_position (record)->score;
}

/* Returns how many moves the solver lasts, from this one on. */
static guint
play_on (const Study *study, const TfBoard *board, TfDirection direction, guint64 seed)
{
  g_autoptr (TfRecord) record = tf_record_new (study->rules, seed, board, 0, TF_ORIGIN_TYPED);

  tf_record_push (record, direction, 0);
  tf_player_play_until (&(TfPlayer){ .solver = study->trial->solver }, record,
                        study->trial->moves_per_playout);
  return tf_record_get_length (record);
}

/* Nearly lost positions get the most playouts, and need them: few of theirs get anywhere. */
static gboolean
is_confirmed (const Study *study, const Sample *sample)
{
  guint after_played = 0;
  guint after_best = 0;

  for (guint64 seed = 0; after_played + after_best < study->trial->moves_per_sample; seed++) {
    after_played += play_on (study, &sample->board, sample->played, seed);
    after_best += play_on (study, &sample->board, sample->best, seed);
  }

  return after_played < after_best;
}

static void
print_confirmed (const Study *study, TfGrade grade)
{
  const guint count = MIN (study->counts[grade], N_SAMPLES);
  guint confirmed = 0;

  for (guint i = 0; i < count; i++)
    confirmed += is_confirmed (study, &study->samples[grade][i]);

  printf ("  playing on confirms %u of %u of grade %s\n", confirmed, count, tf_grade_id (grade));
}

static void
print_study (const Study *study)
{
  printf ("  mean score %.0f; %u games have an accuracy, of %.1f%% on average\n  a game has",
          study->score / study->games, study->games_with_accuracy,
          100 * study->accuracy / MAX (study->games_with_accuracy, 1));
  for (TfGrade grade = TF_GRADE_UNGRADED; grade < TF_N_GRADES; grade++)
    printf (" %.1f %s", (double) study->counts[grade] / study->games, tf_grade_id (grade));

  printf ("\n  games with 0, 1, 2... turning points:");
  for (guint count = 0; count <= TF_MAX_TURNING_POINTS; count++)
    printf (" %u", study->games_by_turning_points[count]);

  putchar ('\n');
  print_confirmed (study, TF_GRADE_MISTAKE);
  print_confirmed (study, TF_GRADE_BLUNDER);
}

static void
study_player (const Trial *trial, const TfPlayer *player, const char *rules, TfSize size,
              guint games)
{
  Study study = { tf_rules_find (rules, NULL), trial };

  printf ("%s, %u games of %s on %ux%u\n", player->name, games, rules, size.rows, size.columns);
  for (guint i = 0; i < games; i++) {
    g_autoptr (TfRecord) record = tf_player_play_game (player, study.rules, size, FIRST_SEED + i);

    study_game (&study, record);
  }

  print_study (&study);
  fflush (stdout);
}

/* The general search grades by a horizon of some ten moves, so a playout of 60 is long. */
static void
study_general_search (void)
{
  g_autoptr (TfSolver) solver = tf_solver_new ();
  const Trial trial = { solver, 60, 20000 };
  const TfPlayer corner = { "Corner player", .choose = tf_corner_player_choose };

  study_player (&trial, &corner, "classic", (TfSize){ 2, 5 }, 40);
  study_player (&trial, &corner, "edge", (TfSize){ 3, 5 }, 30);
  study_player (&trial, &(TfPlayer){ "Key mashing" }, "classic", (TfSize){ 6, 6 }, 20);
}

static void
study_network (void)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  g_autoptr (TfSolver) without_network = tf_solver_new ();
  const Trial trial = { solver, 300, 50000 };
  const TfPlayer random = { "Random", NULL, 100 };
  const TfPlayer corner = { "Keep to the corner", NULL, 0 };
  const TfPlayer middling = { "Rule of thumb, 10% slips", without_network, 10 };

  study_player (&trial, &random, "classic", TF_DEFAULT_SIZE, 50);
  study_player (&trial, &corner, "classic", TF_DEFAULT_SIZE, 50);
  study_player (&trial, &middling, "classic", TF_DEFAULT_SIZE, 30);
  study_player (&trial, &(TfPlayer){ "Solver, 1% slips", solver, 1 }, "classic", TF_DEFAULT_SIZE,
                10);
  study_player (&trial, &(TfPlayer){ "Solver", solver, 0 }, "classic", TF_DEFAULT_SIZE, 2);
}

/* Careful corner players show whether a network blames an order of tiles that is not its own. */
static void
study_other_network (const char *rules, TfSize size, guint moves_per_playout)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  g_auto (TfStranger) stranger = { "Careful corner player",
                                   tf_person_new (&(TfStyle){ "", TF_ORDER_SNAKE, 0.6F, 1, 0.5F, 0,
                                                              3, 4, 0.2F }) };
  const Trial trial = { solver, moves_per_playout, 50000 };
  const TfPlayer players[] = { { "Random", NULL, 100 },
                               { stranger.name, .stranger = &stranger },
                               { "Solver, 1% slips", solver, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    study_player (&trial, &players[i], rules, size, 30);
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "general") == 0) {
    study_general_search ();
  } else if (g_strcmp0 (argv[1], "other") == 0) {
    study_other_network ("classic", (TfSize){ 3, 4 }, 150);
    study_other_network ("edge", TF_DEFAULT_SIZE, 150);
  } else if (g_strcmp0 (argv[1], "even") == 0) {
    study_other_network ("even", TF_DEFAULT_SIZE, 300);
  } else {
    study_network ();
  }

  return EXIT_SUCCESS;
}
