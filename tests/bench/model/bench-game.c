/* What a move, an undo and a seek cost early in a game and a million turns into it. */

#include "tf-fixtures.h"
#include "tf-game.h"

#define ROUNDS 1000

/* As far as the record's stored positions are apart, so that every distance from one occurs. */
#define STEPS 64

static double
microseconds_each (GTimeSpan total)
{
  return (double) total / ROUNDS / STEPS;
}

static void
measure_at (guint turn)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 9, 9 }, 1);
  g_autoptr (TfGame) game = tf_game_new (record);
  TfChance chance = { 1 };
  GTimeSpan moving = 0;
  GTimeSpan undoing = 0;
  GTimeSpan seeking = 0;

  tf_fixture_play_until (record, turn, &chance);
  g_assert_cmpuint (tf_game_get_position (game)->turn, ==, turn);

  for (guint round = 0; round < ROUNDS; round++) {
    moving -= g_get_monotonic_time ();
    while (tf_game_get_position (game)->turn < turn + STEPS)
      tf_game_move (game, tf_chance_below (&chance, TF_N_DIRECTIONS));
    moving += g_get_monotonic_time ();

    undoing -= g_get_monotonic_time ();
    for (guint step = 0; step < STEPS; step++)
      tf_game_undo (game);
    undoing += g_get_monotonic_time ();

    seeking -= g_get_monotonic_time ();
    for (guint step = 0; step < STEPS; step++)
      tf_game_seek (game, tf_chance_below (&chance, turn + STEPS));
    seeking += g_get_monotonic_time ();
    tf_game_seek (game, turn);
  }

  g_print ("9x9, turn %7u: move %.1f us, undo %.1f us, seek %.1f us\n", turn,
           microseconds_each (moving), microseconds_each (undoing), microseconds_each (seeking));
}

int
main (void)
{
  measure_at (10);
  measure_at (1000000);
  return EXIT_SUCCESS;
}
