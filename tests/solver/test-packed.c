#include "tf-fixtures.h"
#include "tf-odds.h"
#include "tf-packed-odds.h"
#include "tf-strangers.h"

#include <math.h>

#define N_ARENAS (TF_N_RULES * TF_N_ARENA_SIZES)

static const TfArena *
get_arena (guint index)
{
  return tf_arena_get (&tf_rule_sets[index % TF_N_RULES],
                       tf_arena_sizes[index / TF_N_RULES % TF_N_ARENA_SIZES]);
}

/* With few kinds of tile, so that many merge, and at times with no free cell. */
static TfBoard
random_board (TfSize size, TfChance *chance)
{
  const TfRank lowest = 1 + tf_chance_below (chance, TF_SQUARE_MAX_RANK - 4);
  const guint free_percent = 20 * tf_chance_below (chance, 4);
  TfBoard board = { size, { lowest } };

  for (guint cell = 1; cell < tf_size_cells (size); cell++)
    if (tf_chance_below (chance, 100) >= free_percent)
      board.cells[cell] = lowest + tf_chance_below (chance, 4);

  return board;
}

static void
assert_holds (TfPacked packed, const TfBoard *expected)
{
  const TfBoard board = tf_fixture_unpack (packed, expected->size);

  g_assert_true (tf_board_equal (&board, expected));
  g_assert_true (tf_packed_equal (packed, tf_fixture_pack (expected)));
  g_assert_cmpuint (tf_packed_highest (packed), ==, tf_board_highest (expected));
}

static void
test_pushes_like_the_rules (void)
{
  TfChance chance = { 1 };

  for (guint round = 0; round < 2000 * N_ARENAS; round++) {
    const TfArena *arena = get_arena (round);
    const TfBoard board = random_board (arena->size, &chance);
    TfPushes pushes;

    tf_arena_push (arena, tf_fixture_pack (&board), &pushes);
    for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
      TfBoard slid = board;
      TfSlide slide;

      g_assert_cmpint (tf_pushes_allow (&pushes, direction), ==,
                       tf_rules_push (arena->rules, &slid, direction, &slide));
      assert_holds (pushes.slid[direction], &slid);
    }
  }
}

/* Each turning of a move is the move that the turned push makes of the turned board. */
static void
test_turnings (void)
{
  TfChance chance = { 1 };

  for (guint round = 0; round < 500 * N_ARENAS; round++) {
    const TfArena *arena = get_arena (round);
    const TfBoard board = random_board (arena->size, &chance);
    const TfTurning turning = tf_chance_below (&chance, TF_N_TURNINGS);
    const TfDirection direction = tf_chance_below (&chance, TF_N_DIRECTIONS);
    const TfBoard expected = tf_fixture_turn (&board, turning);
    const TfPacked turned = tf_turning_apply (turning, board.size, tf_fixture_pack (&board));
    TfPushes pushes;
    TfPackedMove move;

    assert_holds (turned, &expected);
    tf_arena_push (arena, tf_fixture_pack (&board), &pushes);
    move = tf_turning_apply_to_move (turning,
                                     (TfPackedMove){ arena, pushes.slid[direction], direction });
    tf_arena_push (move.arena, turned, &pushes);
    g_assert_true (tf_packed_equal (move.slid, pushes.slid[move.direction]));
  }
}

static guint
find_outcome (const TfPackedOutcome *outcomes, guint count, TfPacked board)
{
  guint index = 0;

  while (index < count && !tf_packed_equal (outcomes[index].board, board))
    index++;

  g_assert_cmpuint (index, <, count);
  return index;
}

static void
check_odds (const TfArena *arena, const TfBoard *slid, TfDirection direction, TfChance *chance)
{
  const guint n_draws = 4000;
  const TfPacked packed = tf_fixture_pack (slid);
  TfOutcome expected[TF_MAX_OUTCOMES];
  TfPackedOutcome outcomes[TF_MAX_PACKED_OUTCOMES];
  guint draws[TF_MAX_PACKED_OUTCOMES] = { 0 };
  const guint count = tf_packed_odds_list (arena, packed, direction, outcomes);

  g_assert_cmpuint (count, ==, tf_odds_list (arena->rules, slid, direction, expected));
  for (guint i = 0; i < n_draws; i++)
    draws[find_outcome (outcomes, count, tf_arena_add_tiles (arena, packed, direction, chance))]++;

  for (guint i = 0; i < count; i++) {
    TfBoard board = *slid;
    guint index = 0;

    tf_arrivals_place (&expected[i].arrivals, &board);
    index = find_outcome (outcomes, count, tf_fixture_pack (&board));
    g_assert_cmpfloat_with_epsilon (outcomes[index].chance, expected[i].chance, 1e-6);
    g_assert_cmpfloat_with_epsilon ((double) draws[index] / n_draws, expected[i].chance,
                                    5 * sqrt ((double) expected[i].chance / n_draws));
  }
}

static void
test_new_tiles (void)
{
  TfChance chance = { 1 };

  for (guint round = 0; round < 10 * N_ARENAS; round++) {
    const TfArena *arena = get_arena (round);
    const TfDirection direction = tf_chance_below (&chance, TF_N_DIRECTIONS);
    TfBoard board = random_board (arena->size, &chance);
    TfSlide slide;

    if (tf_rules_push (arena->rules, &board, direction, &slide))
      check_odds (arena, &board, direction, &chance);
  }
}

static void
test_largest_tiles (void)
{
  g_assert_cmphex (TF_CLASSIC_ARENA->rows->to_first[0x00ee], ==, 0x000f);
  g_assert_cmphex (TF_CLASSIC_ARENA->rows->to_first[0x10ff], ==, 0x001f);
}

static void
test_halves_larger_tiles (void)
{
  static const char *const cases[][2] = {
    { "65536 32768 8192 8192/2 4 0 0/0 0 0 0", "32768 16384 8192 8192/2 4 0 0/0 0 0 0" },
    { "65536 65536 32768 16384/2 4 0 0/0 0 0 0", "32768 32768 16384 8192/2 4 0 0/0 0 0 0" },
    { "1099511627776 131072 65536 64/2 4 0 0/0 0 0 0", "32768 16384 8192 64/2 4 0 0/0 0 0 0" },
  };
  const TfBoard gapless =
      tf_fixture_board ("65536 32768 16384 8192/512 1024 2048 4096/256 128 64 32/0 0 8 16");
  TfPacked packed;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const TfBoard large = tf_fixture_board (cases[i][0]);
    const TfBoard halved = tf_fixture_board (cases[i][1]);

    assert_holds (tf_fixture_pack (&large), &halved);
  }

  g_assert_false (tf_packed_from_board (&gapless, &packed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/packed/pushes-like-the-rules", test_pushes_like_the_rules);
  g_test_add_func ("/packed/turnings", test_turnings);
  g_test_add_func ("/packed/new-tiles", test_new_tiles);
  g_test_add_func ("/packed/largest-tiles", test_largest_tiles);
  g_test_add_func ("/packed/halves-larger-tiles", test_halves_larger_tiles);

  return g_test_run ();
}
