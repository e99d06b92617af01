/* Do the coach's hints help people whom it never learnt from?
 * Usage: bench-hints RULES SIZE GAMES */

#include "tf-layout.h"
#include "tf-players.h"
#include "tf-strangers.h"

#include <math.h>
#include <stdio.h>

#define FIRST_SEED 1000000
#define LARGE_RANK 7

typedef enum {
  ONE_IN_TEN,
  WHEN_CROWDED,
} Habit;

typedef struct {
  const TfArena *arena;
  TfRank goal;
  TfCoach *coach;
  const TfStranger *stranger;
  /* Of the hints on boards with a large tile in a corner. */
  guint n_cornered;
  guint n_uncornering;
} Study;

static gboolean
keeps_corner (const TfBoard *board, TfDirection direction)
{
  TfBoard slid = *board;
  TfSlide slide;

  tf_slide_board (&slid, direction, &slide);
  return tf_layout_find_corner (&slid, tf_board_highest (board)) != TF_NO_CELL;
}

static TfDirection
take_hint (Study *study, TfPacked packed, TfDirection own)
{
  const TfBoard board = tf_fixture_unpack (packed, study->arena->size);
  const TfRank highest = tf_board_highest (&board);
  const TfDirection hint =
      tf_coach_advise (study->coach, study->arena->rules, &board, TF_LEVEL_NORMAL)
          .moves[0]
          .direction;

  if (highest >= LARGE_RANK && tf_layout_find_corner (&board, highest) != TF_NO_CELL) {
    study->n_cornered++;
    study->n_uncornering += keeps_corner (&board, own) && !keeps_corner (&board, hint);
  }

  return hint;
}

static double
share_won_with_hints (Study *study, Habit habit, guint n_games)
{
  guint wins = 0;

  for (guint game = 0; game < n_games; game++) {
    TfChance chance = tf_chance_for_turn (FIRST_SEED + game, habit);
    TfPacked board = tf_arena_deal (study->arena, &chance);

    while (tf_fixture_goes_on (study->arena, board, study->goal)) {
      TfDirection direction = tf_stranger_choose (study->stranger, study->arena, board, &chance);

      if (habit == ONE_IN_TEN ? tf_chance_below (&chance, 10) == 0
                              : tf_fixture_count_free (study->arena, board) <= 2)
        direction = take_hint (study, board, direction);

      board = tf_fixture_push_packed (study->arena, board, direction, &chance);
    }

    wins += tf_packed_holds (board, study->goal);
  }

  return (double) wins / n_games;
}

static double
share_won_alone (const Study *study, guint n_games)
{
  TfChance chance = { FIRST_SEED };
  guint wins = 0;

  for (guint game = 0; game < n_games; game++)
    wins += tf_stranger_makes (study->stranger, study->arena, tf_arena_deal (study->arena, &chance),
                               study->goal, &chance);

  return (double) wins / n_games;
}

static void
study_stranger (Study *study, guint n_games)
{
  const double alone = share_won_alone (study, 10 * n_games);
  const double helped = share_won_with_hints (study, ONE_IN_TEN, n_games);
  const double uncornering = (double) study->n_uncornering / study->n_cornered;
  const double error = sqrt ((helped * (1 - helped) + alone * (1 - alone) / 10) / n_games);

  printf ("%-10s%7.1f%%%+10.1f ± %.1f%12.1f%%%9.0f%%\n", study->stranger->name, 100 * alone,
          100 * (helped - alone), 100 * error, 100 * uncornering,
          100 * share_won_with_hints (study, WHEN_CROWDED, n_games / 20));
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  g_autoptr (TfCoach) coach = tf_fixture_coach ();
  const TfArena *arena = argc == 4 ? tf_fixture_parse_arena (argv[1], argv[2]) : NULL;
  guint64 n_games = 0;

  if (arena == NULL || !g_ascii_string_to_unsigned (argv[3], 10, 20, 1000000, &n_games, NULL))
    return EXIT_FAILURE;

  printf ("%-10s%8s%16s%13s%10s\n", arena->rules->id, "alone", "1 hint in 10", "uncornering",
          "crowded");
  for (guint i = 0; i < TF_N_STRANGERS; i++) {
    g_auto (TfStranger) stranger = tf_stranger_new (i);

    study_stranger (&(Study){ arena, tf_fixture_fair_goal (arena), coach, &stranger }, n_games);
  }

  return EXIT_SUCCESS;
}
