#include "tf-fixtures.h"
#include "tf-follower.h"

static TfFollower *
create_follower (const TfRules *rules, TfBoard board, TfOrigin origin)
{
  g_autoptr (TfGame) game = tf_game_new (tf_record_new (rules, 1, &board, 0, origin));

  return tf_follower_new (game);
}

static void
assert_shows (TfFollower *follower, const char *text, guint turns)
{
  const TfBoard board = tf_follower_get_board (follower);

  tf_assert_board (&board, text);
  g_assert_cmpuint (tf_game_get_position (tf_follower_get_game (follower))->turn, ==, turns);
}

/* The refusal is NULL for a tile that is allowed. */
static void
place (TfFollower *follower, guint cell, guint value, const char *refusal)
{
  g_autoptr (GError) error = NULL;

  tf_follower_choose (follower, cell);
  g_assert_cmpint (tf_follower_place (follower, value, &error), ==, refusal == NULL);
  if (refusal != NULL)
    tf_assert_contains (error->message, refusal);
}

static void
test_refusals (void)
{
  const TfBoard board = tf_fixture_board ("2 2 0/0 0 0/0 0 0");
  g_autoptr (TfFollower) follower = create_follower (TF_EDGE_FEED, board, TF_ORIGIN_FOLLOWED);
  g_autoptr (TfFollower) classic = create_follower (TF_CLASSIC, board, TF_ORIGIN_FOLLOWED);
  g_autoptr (TfFollower) counting = create_follower (TF_CLASSIC, board, TF_ORIGIN_DEALT);

  g_assert_false (tf_follower_push (counting, TF_LEFT, NULL));
  g_assert_false (tf_follower_push (classic, TF_UP, NULL));

  place (follower, 2, 2, "Push first");
  g_assert_true (tf_follower_push (follower, TF_LEFT, NULL));
  g_assert_false (tf_follower_can_finish (follower));
  place (follower, 0, 2, "taken");
  place (follower, 1, 2, "edge");
  place (follower, 2, 8, "a 2 or a 4");
  place (follower, 2, 4, NULL);
  place (follower, 2, 2, "taken");
  assert_shows (follower, "4 0 4/0 0 0/0 0 0", 0);
}

static void
test_undo_moves_a_tile (void)
{
  g_autoptr (TfFollower) follower =
      create_follower (TF_CLASSIC, tf_fixture_board ("2 2/0 0"), TF_ORIGIN_FOLLOWED);

  tf_follower_push (follower, TF_LEFT, NULL);
  place (follower, 3, 2, NULL);
  assert_shows (follower, "4 0/0 2", 1);

  tf_follower_undo (follower);
  assert_shows (follower, "4 0/0 0", 0);
  g_assert_cmpuint (tf_follower_get_cursor (follower), ==, 3);
  place (follower, 1, 4, NULL);
  assert_shows (follower, "4 4/0 0", 1);

  tf_follower_undo (follower);
  tf_follower_undo (follower);
  assert_shows (follower, "2 2/0 0", 0);
  g_assert_false (tf_follower_can_undo (follower));
  tf_game_redo (tf_follower_get_game (follower));
  assert_shows (follower, "4 4/0 0", 1);
}

static void
test_any_game_can_be_followed (void)
{
  TfChance chance = { 13 };

  for (guint round = 0; round < 30; round++) {
    const TfRules *rules = &tf_rule_sets[round % TF_N_RULES];
    g_autoptr (TfRecord) played =
        tf_record_new_dealt (rules, tf_fixture_random_size (&chance), round + 1);
    g_autoptr (TfFollower) follower =
        create_follower (rules, tf_record_get_position (played)->board, TF_ORIGIN_FOLLOWED);
    const TfPosition *copy = tf_game_get_position (tf_follower_get_game (follower));

    tf_fixture_play_until (played, 200, &chance);
    for (guint index = 0; index < tf_record_get_length (played); index++) {
      const TfTurn turn = tf_record_get_turn (played, index);

      g_assert_true (tf_follower_push (follower, turn.direction, NULL));
      for (guint i = 0; i < turn.arrivals.count; i++)
        place (follower, turn.arrivals.tiles[i].cell, 1U << turn.arrivals.tiles[i].rank, NULL);
      if (tf_follower_can_finish (follower))
        tf_follower_finish (follower);
    }

    g_assert_true (tf_board_equal (&copy->board, &tf_record_get_position (played)->board));
    g_assert_cmpuint (copy->score, ==, tf_record_get_position (played)->score);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/follower/refusals", test_refusals);
  g_test_add_func ("/follower/undo-moves-a-tile", test_undo_moves_a_tile);
  g_test_add_func ("/follower/any-game-can-be-followed", test_any_game_can_be_followed);

  return g_test_run ();
}
