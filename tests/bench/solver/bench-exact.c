/* Usage: bench-exact RULES
 *
 * Solves 3x3 into an empty cache, and fails if that takes too long or too much room, or gives other
 * values than the published ones. Then it plays, and reviews simulated players. */

#include "tf-exact.h"
#include "tf-opening.h"
#include "tf-players.h"
#include "tf-review.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define SIZE ((TfSize){ 3, 3 })
#define FIRST_SEED 1000000
#define N_GAMES 10

#define MOST_SECONDS 10
#define MOST_PEAK_MB 300
#define MOST_FILE_MB 100

static gboolean failed;

static void
check (const char *what, double value, gboolean good)
{
  printf ("%-28s%10.2f%s\n", what, value, good ? "" : "  FAILED");
  failed |= !good;
}

static double
cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
measure_building (const TfRules *rules, const char *path)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (TfSmallGame) game = NULL;
  g_autoptr (TfTable) table = NULL;
  struct rusage usage;
  GStatBuf file;
  double figure = 0;

  tf_exact_await (rules, SIZE, NULL, NULL, NULL);
  figure = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  check ("building, s", figure, figure < MOST_SECONDS);
  check ("processor time, s", cpu_seconds (), TRUE);

  g_assert_no_errno (getrusage (RUSAGE_SELF, &usage));
  figure = (double) usage.ru_maxrss * 1024 / 1e6;
  check ("peak memory, MB", figure, figure < MOST_PEAK_MB);

  g_assert_no_errno (g_stat (path, &file));
  figure = (double) file.st_size / 1e6;
  check ("file, MB", figure, figure < MOST_FILE_MB);

  figure = cpu_seconds ();
  game = tf_small_game_new (rules, SIZE);
  table = tf_table_open (game, path);
  check ("mapping and checking, ms", 1000 * (cpu_seconds () - figure), table != NULL);
}

static void
check_published_values (TfSolver *solver)
{
  const TfWorth worth = tf_opening_rate (solver, SIZE);

  check ("mean score", worth.score, fabs (worth.score - 5468.48) < 0.005);
  check ("chance of 512, %", 100 * worth.chance, fabs (worth.chance - 0.7368) < 0.00005);
}

static void
measure_hints (TfSolver *solver, const TfRules *rules)
{
  double total = 0;
  double slowest = 0;
  guint n_moves = 0;

  for (guint i = 0; i < N_GAMES; i++) {
    g_autoptr (TfRecord) record = tf_record_new_dealt (rules, SIZE, FIRST_SEED + i);
    const TfBoard *board = &tf_record_get_position (record)->board;

    for (; !tf_board_is_over (board); n_moves++) {
      const double start = cpu_seconds ();
      const TfAdvice advice = tf_solver_advise (solver, rules, board, TF_LEVEL_NORMAL);
      const double ms = 1000 * (cpu_seconds () - start);

      g_assert_cmpint (advice.basis, ==, TF_BASIS_TABLE);
      total += ms;
      slowest = MAX (slowest, ms);
      tf_record_push (record, advice.moves[0].direction, 0);
    }
  }

  printf ("a hint takes %.2f ms, and at most %.1f ms\n", total / n_moves, slowest);
}

static void
review_player (const TfPlayer *player, const TfRules *rules)
{
  double score = 0;
  double accuracy = 0;
  guint n_blamed = 0;
  guint n_moves = 0;

  for (guint i = 0; i < N_GAMES; i++) {
    g_autoptr (TfRecord) record = tf_player_play_game (player, rules, SIZE, FIRST_SEED + i);
    g_autoptr (TfReview) review = tf_review_start (record, TF_REVIEW_LEVEL);
    const TfConclusion *conclusion = tf_review_get_conclusion (review);

    n_moves += tf_review_wait (review);
    g_assert_cmpuint (conclusion->counts[TF_GRADE_UNGRADED], ==, 0);
    score += (double) tf_record_get_position (record)->score / N_GAMES;
    accuracy += conclusion->accuracy / N_GAMES;
    n_blamed += conclusion->counts[TF_GRADE_MISTAKE] + conclusion->counts[TF_GRADE_BLUNDER];
  }

  printf ("%-28s score %5.0f, accuracy %3.0f%%, mistakes and blunders %4.1f%% of moves\n",
          player->name, score, 100 * accuracy, 100.0 * n_blamed / n_moves);
}

static void
review_players (TfSolver *solver, const TfRules *rules)
{
  g_autoptr (TfSolver) without_table = tf_solver_new ();
  const TfPlayer players[] = {
    { "random", NULL, 100 },
    { "keeps to a corner" },
    { "general search", without_table },
    { "perfect, 5% random moves", solver, 5 },
    { "perfect", solver },
  };

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    review_player (&players[i], rules);
}

int
main (int argc, char **argv)
{
  const TfRules *rules = argc == 2 ? tf_rules_find (argv[1], NULL) : NULL;
  g_autoptr (TfSolver) solver = tf_solver_new ();
  g_autofree char *cache = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *path = NULL;

  if (rules == NULL) {
    g_printerr ("Usage: bench-exact RULES\n");
    return EXIT_FAILURE;
  }

  cache = g_dir_make_tmp ("twofold-XXXXXX", NULL);
  folder = g_build_filename (cache, "twofold", NULL);
  path = g_strdup_printf ("%s/3x3-%s.table", folder, rules->id);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);

  measure_building (rules, path);
  g_unlink (path);
  g_rmdir (folder);
  g_rmdir (cache);

  tf_solver_prepare (solver, rules, SIZE, NULL);
  if (rules == TF_CLASSIC)
    check_published_values (solver);
  measure_hints (solver, rules);
  review_players (solver, rules);

  return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
