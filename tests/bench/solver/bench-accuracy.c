/* Does accuracy put single games in the order of their players' strength, and does each game get
 * the judge that fits it?
 *
 * Usage: bench-accuracy [general | other | even], for 5x5, where the general search measures
 * accuracy, for the networks of 3x4 and Edge Feed, or for that of Even Odds. */

#include "tf-corner-player.h"
#include "tf-players.h"
#include "tf-review.h"
#include "tf-strangers.h"

#include <stdio.h>

#define FIRST_SEED 1000000
#define MOST_GAMES 30
#define MOST_PLAYERS 20
#define STRONGER 4

typedef struct {
  const char *name;
  guint n_games;
  double score;
  double accuracies[MOST_GAMES];
} Result;

typedef struct {
  TfVariant variant;
  guint most_moves;
  guint count;
  Result results[MOST_PLAYERS];
} Study;

static void
study_player (Study *study, const TfPlayer *player, guint n_games)
{
  Result *result = &study->results[study->count++];
  guint n_coached = 0;
  double mean = 0;

  *result = (Result){ player->name, n_games };
  for (guint i = 0; i < n_games; i++) {
    g_autoptr (TfRecord) game =
        tf_record_new_dealt (study->variant.rules, study->variant.size, FIRST_SEED + i);
    g_autoptr (TfReview) review = NULL;

    tf_player_play_until (player, game, study->most_moves);
    review = tf_review_start (game, TF_REVIEW_LEVEL);
    tf_review_wait (review);
    result->accuracies[i] = tf_conclusion_measure_accuracy (tf_review_get_conclusion (review));
    result->score += (double) tf_record_get_position (game)->score / n_games;
    mean += result->accuracies[i] / n_games;
    n_coached += tf_review_get_judge (review).judge == TF_JUDGE_COACH;
  }

  printf ("%-24s mean score %6.0f, accuracy %5.1f%%; the coach judged %u of %u\n", player->name,
          result->score, 100 * mean, n_coached, n_games);
  fflush (stdout);
}

static void
study_style (Study *study, const TfStyle *style, guint n_games)
{
  g_auto (TfStranger) stranger = { style->name, tf_person_new (style) };

  study_player (study, &(TfPlayer){ stranger.name, .stranger = &stranger }, n_games);
}

static double
share_in_order (const Result *weaker, const Result *stronger)
{
  guint in_order = 0;

  for (guint i = 0; i < weaker->n_games; i++)
    for (guint j = 0; j < stronger->n_games; j++)
      in_order += weaker->accuracies[i] < stronger->accuracies[j];

  return (double) in_order / (weaker->n_games * stronger->n_games);
}

static void
print_order (const Study *study)
{
  const Result *end = study->results + study->count;
  guint n_pairs = 0;
  double sum = 0;

  for (const Result *weaker = study->results; weaker < end; weaker++) {
    for (const Result *stronger = study->results; stronger < end; stronger++) {
      const double share = share_in_order (weaker, stronger);

      if (stronger->score < STRONGER * weaker->score)
        continue;

      n_pairs++;
      sum += share;
      if (share < 0.95)
        printf ("%s below %s: only %.0f%%\n", weaker->name, stronger->name, 100 * share);
    }
  }

  printf ("%.1f%% of pairs of games are in order, over %u pairs of players\n", 100 * sum / n_pairs,
          n_pairs);
}

/* A good player's game is cut short, so their scores understate the better players. */
static void
study_general_search (void)
{
  g_autoptr (TfSolver) solver = tf_solver_new ();
  Study study = { { TF_CLASSIC, { 5, 5 } }, 20000 };

  study_player (&study, &(TfPlayer){ "random", NULL, 100 }, 30);
  study_player (&study, &(TfPlayer){ "key mashing" }, 30);
  study_player (
      &study, &(TfPlayer){ "corner, 20% slips", NULL, 20, .choose = tf_corner_player_choose }, 20);
  study_player (&study,
                &(TfPlayer){ "corner, 5% slips", NULL, 5, .choose = tf_corner_player_choose }, 20);
  study_player (&study, &(TfPlayer){ "corner", .choose = tf_corner_player_choose }, 10);
  study_player (&study, &(TfPlayer){ "general search, 10% slips", solver, 10 }, 6);
  study_player (&study, &(TfPlayer){ "general search", solver }, 3);

  print_order (&study);
}

static void
study_network (TfVariant variant)
{
  g_autoptr (TfSolver) solver = tf_fixture_solver ();
  g_autoptr (TfSolver) without_network = tf_solver_new ();
  Study study = { variant, G_MAXUINT };

  study_player (&study, &(TfPlayer){ "random", NULL, 100 }, 30);
  study_player (&study, &(TfPlayer){ "key mashing" }, 30);
  study_style (&study, &(TfStyle){ "greedy", TF_ORDER_SNAKE, 0.5F, .depth = 1, .shuns = TRUE }, 30);
  study_style (&study, &(TfStyle){ "no corner, weak", TF_ORDER_NONE, 0, 2, 1, 0, 2, 2 }, 20);
  study_style (&study, &(TfStyle){ "no corner, strong", TF_ORDER_NONE, 0, 2, 1, 0, 4, 3 }, 10);

  for (guint i = 0; i < TF_N_STRANGERS; i++) {
    g_auto (TfStranger) stranger = tf_stranger_new (i);

    study_player (&study, &(TfPlayer){ stranger.name, .stranger = &stranger }, 10);
  }

  study_player (&study, &(TfPlayer){ "rule of thumb", without_network }, 10);
  study_player (&study, &(TfPlayer){ "solver, 1% slips", solver, 1 }, 6);
  study_player (&study, &(TfPlayer){ "solver", solver }, 3);

  print_order (&study);
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "general") == 0) {
    study_general_search ();
  } else if (g_strcmp0 (argv[1], "other") == 0) {
    study_network ((TfVariant){ TF_CLASSIC, { 3, 4 } });
    study_network ((TfVariant){ TF_EDGE_FEED, TF_DEFAULT_SIZE });
  } else if (g_strcmp0 (argv[1], "even") == 0) {
    study_network ((TfVariant){ TF_EVEN_ODDS, TF_DEFAULT_SIZE });
  } else {
    study_network ((TfVariant){ TF_CLASSIC, TF_DEFAULT_SIZE });
  }

  return EXIT_SUCCESS;
}
