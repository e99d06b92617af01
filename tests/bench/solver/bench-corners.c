/* Do hints suit a corner player on the boards that only the general search serves?
 *
 * Usage: bench-corners [PERCENT], to play only that share of the games. */

#include "tf-corner-player.h"
#include "tf-layout.h"
#include "tf-players.h"

#include <math.h>
#include <stdio.h>

#define FIRST_SEED 1000000
#define MOVES_PER_HINT 10
#define LARGE_RANK 6

typedef struct {
  const char *rules;
  TfSize size;
  guint n_games;
} Case;

typedef struct {
  double sum;
  double sum_of_squares;
  guint n_hints;
  guint n_with_equals;
  /* Hints on boards where the player would have kept a large tile in its corner. */
  guint n_cornered;
  guint n_uncornering;
} Tally;

static TfDirection
take_hint (Tally *tally, TfCoach *coach, const TfRules *rules, const TfBoard *board,
           TfDirection own)
{
  const TfAdvice hint = tf_coach_advise (coach, rules, board, TF_LEVEL_NORMAL);
  const TfRank highest = tf_board_highest (board);

  tally->n_hints++;
  tally->n_with_equals += hint.count > 1 && hint.moves[1].fine;
  if (highest >= LARGE_RANK && tf_layout_find_corner (board, highest) != TF_NO_CELL
      && !tf_layout_uproots (board, own)) {
    tally->n_cornered++;
    tally->n_uncornering += tf_layout_uproots (board, hint.moves[0].direction);
  }

  return hint.moves[0].direction;
}

/* With no coach, the player takes no hints. */
static void
play_game (Tally *tally, TfCoach *coach, const TfRules *rules, TfSize size, guint64 seed)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (rules, size, seed);
  const TfPosition *position = tf_record_get_position (game);
  TfChance chance = { ~seed };

  while (!tf_board_is_over (&position->board)) {
    TfDirection direction = tf_corner_player_choose (rules, &position->board);

    if (coach != NULL && tf_chance_below (&chance, MOVES_PER_HINT) == 0)
      direction = take_hint (tally, coach, rules, &position->board, direction);

    tf_record_push (game, direction, 0);
  }

  tally->sum += position->turn;
  tally->sum_of_squares += (double) position->turn * position->turn;
}

static Tally
play_games (TfCoach *coach, const Case *game, guint n_games)
{
  Tally tally = { 0 };
  double mean = 0;

  for (guint i = 0; i < n_games; i++)
    play_game (&tally, coach, tf_rules_find (game->rules, NULL), game->size, FIRST_SEED + i);

  mean = tally.sum / n_games;
  printf (" %.0f ± %.0f moves %s;", mean,
          sqrt ((tally.sum_of_squares / n_games - mean * mean) / (n_games - 1)),
          coach != NULL ? "with hints" : "alone");
  return tally;
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "classic", { 2, 5 }, 1000 }, { "even", { 2, 7 }, 300 },    { "classic", { 3, 5 }, 300 },
    { "edge", { 3, 5 }, 500 },     { "classic", { 4, 5 }, 100 }, { "edge", { 5, 5 }, 100 },
  };
  const guint percent = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 100;
  g_autoptr (TfCoach) coach = tf_coach_new ();

  for (const Case *game = cases; game < cases + G_N_ELEMENTS (cases); game++) {
    const guint n_games = MAX (2, game->n_games * percent / 100);
    Tally tally;

    printf ("%s on %ux%u, %u games:", game->rules, game->size.rows, game->size.columns, n_games);
    play_games (NULL, game, n_games);
    tally = play_games (coach, game, n_games);
    printf (" %.1f%% uncorner, %.0f%% have an equal\n",
            100. * tally.n_uncornering / tally.n_cornered,
            100. * tally.n_with_equals / tally.n_hints);
    fflush (stdout);
  }

  return EXIT_SUCCESS;
}
