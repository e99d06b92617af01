/* How long a player waits for a hint, and for a review. */

#include "tf-corner-player.h"
#include "tf-players.h"
#include "tf-review.h"

#include <stdio.h>
#include <time.h>

#define SEED 1000000
#define N_HINTS 1000
#define LONGEST_GAME 30000

static double
ms_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
time_first_hint (void)
{
  const TfBoard board = tf_rules_deal (TF_CLASSIC, TF_DEFAULT_SIZE, SEED);
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (TfCoach) coach = tf_coach_new ();

  tf_coach_prepare (coach, TF_CLASSIC, TF_DEFAULT_SIZE, NULL);
  tf_coach_advise (coach, TF_CLASSIC, &board, TF_LEVEL_NORMAL);
  printf ("first hint, with opening the networks: %.1f ms\n", ms_since (start));
}

/* Boards from empty to full, with tiles strewn anyhow, which leaves a search the most in doubt. */
static TfBoard
strew_board (TfSize size, TfChance *chance)
{
  const guint free_percent = tf_chance_below (chance, 100);
  const guint n_ranks = 2 + tf_chance_below (chance, 13);
  TfBoard board = { size, { 1 } };

  for (guint cell = 1; cell < tf_size_cells (size); cell++)
    if (tf_chance_below (chance, 100) >= free_percent)
      board.cells[cell] = 1 + tf_chance_below (chance, n_ranks);

  return board;
}

static void
time_hints (TfCoach *coach, const TfRules *rules, TfSize size)
{
  TfChance chance = { SEED };
  double total = 0;
  double worst = 0;

  tf_coach_prepare (coach, rules, size, NULL);
  for (guint i = 0; i < N_HINTS; i++) {
    const TfBoard board = strew_board (size, &chance);
    const gint64 start = g_get_monotonic_time ();
    const TfAdvice hint = tf_coach_advise (coach, rules, &board, TF_LEVEL_NORMAL);
    double ms = 0;

    tf_reason_for_hint (rules, &board, &hint);
    ms = ms_since (start);
    total += ms;
    worst = MAX (worst, ms);
  }

  printf ("hint, %s on %ux%u: mean %.2f ms, worst %.1f ms\n", rules->id, size.rows, size.columns,
          total / N_HINTS, worst);
}

/* Times at most so many of the game's last moves, since those are the hardest. */
static void
time_review (const TfPlayer *player, TfSize size, guint most_moves)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, size, SEED);
  g_autoptr (TfRecord) ending = NULL;
  g_autoptr (TfReview) review = NULL;
  TfPosition first;
  guint length = 0;
  gint64 start = 0;
  clock_t start_clock = 0;

  tf_player_play_until (player, game, MAX (most_moves, LONGEST_GAME));
  length = MIN (tf_record_get_length (game), most_moves);
  first = tf_record_position_at (game, tf_record_get_length (game) - length);
  ending = tf_record_new (TF_CLASSIC, 0, &first.board, first.score, TF_ORIGIN_TYPED);
  for (guint i = first.turn; i < tf_record_get_length (game); i++) {
    const TfTurn turn = tf_record_get_turn (game, i);

    tf_record_append (ending, &turn, NULL);
  }

  start = g_get_monotonic_time ();
  start_clock = clock ();
  review = tf_review_start (ending, TF_REVIEW_LEVEL);
  tf_review_wait (review);

  printf ("review of %u moves on %ux%u, %s: %.0f ms, and %.0f ms of processor time\n", length,
          size.rows, size.columns, player->name, ms_since (start),
          1000. * (double) (clock () - start_clock) / CLOCKS_PER_SEC);
}

int
main (void)
{
  static const TfSize sizes[] = { { 2, 5 }, { 3, 4 }, { 4, 4 }, { 5, 5 }, { 2, 9 }, { 9, 9 } };
  const TfPlayer corner = { "corner player", .choose = tf_corner_player_choose };
  g_autoptr (TfCoach) coach = NULL;
  TfSolver *solver = NULL;
  g_autoptr (TfSolver) without_network = tf_solver_new ();

  time_first_hint ();

  coach = tf_fixture_coach ();
  solver = tf_coach_get_solver (coach);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (guint j = 0; j < TF_N_RULES; j++)
      time_hints (coach, &tf_rule_sets[j], sizes[i]);

  time_review (&(TfPlayer){ "middling player", without_network, 2 }, TF_DEFAULT_SIZE, 1000);
  time_review (&(TfPlayer){ "solver", solver, 0 }, TF_DEFAULT_SIZE, 1000);
  time_review (&(TfPlayer){ "solver", solver, 0 }, TF_DEFAULT_SIZE, LONGEST_GAME);
  time_review (&(TfPlayer){ "solver", solver, 0 }, (TfSize){ 5, 5 }, LONGEST_GAME);
  time_review (&corner, (TfSize){ 5, 5 }, 1000);
  time_review (&(TfPlayer){ "solver, 1% slips", solver, 1 }, (TfSize){ 3, 4 }, 1000);
  time_review (&corner, (TfSize){ 3, 5 }, 1000);
  time_review (&corner, (TfSize){ 9, 9 }, 100000);
  time_review (&(TfPlayer){ "random player", NULL, 100 }, (TfSize){ 9, 9 }, 100000);
  return EXIT_SUCCESS;
}
