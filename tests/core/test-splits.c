#include "tf-fixtures.h"
#include "tf-splits.h"

static void
test_match_a_walk_through_the_game (void)
{
  TfChance chance = { 1 };

  for (guint game = 0; game < 60; game++) {
    g_autoptr (TfRecord) record = tf_record_new_dealt (&tf_rule_sets[game % TF_N_RULES],
                                                       tf_fixture_random_size (&chance), game);
    const TfPosition *position = tf_record_get_position (record);
    TfSplits expected = { 0 };
    TfSplits found;
    guint64 ms = 0;

    while (position->turn < game * 10 && !tf_board_is_over (&position->board)) {
      const TfRank top = tf_board_highest (&position->board);
      const guint32 gap_ms = tf_chance_below (&chance, 3 * TF_LONGEST_PAUSE_MS);

      if (!tf_record_push (record, tf_chance_below (&chance, TF_N_DIRECTIONS), gap_ms))
        continue;

      ms += position->turn > 1 ? gap_ms : 0;
      if (tf_board_highest (&position->board) > top)
        expected.list[expected.count++] =
            (TfSplit){ tf_board_highest (&position->board), position->turn, ms };
    }

    found = tf_splits_find (record, position->turn);
    g_assert_cmpuint (found.count, ==, expected.count);
    for (guint i = 0; i < found.count; i++) {
      g_assert_cmpuint (found.list[i].tile, ==, expected.list[i].tile);
      g_assert_cmpuint (found.list[i].turn, ==, expected.list[i].turn);
      g_assert_cmpuint (found.list[i].ms, ==, expected.list[i].ms);
    }
  }
}

static void
test_only_whole_games_compare (void)
{
  const TfBoard late = tf_fixture_board ("1024 1024/0 0");
  g_autoptr (TfRecord) dealt = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 1);
  g_autoptr (TfRecord) salvaged = tf_record_new (TF_CLASSIC, 1, &late, 0, TF_ORIGIN_DEALT);

  g_assert_true (tf_splits_are_comparable (dealt));
  g_assert_false (tf_splits_are_comparable (salvaged));
  tf_record_edit_info (dealt)->origin = TF_ORIGIN_IMPORTED;
  g_assert_false (tf_splits_are_comparable (dealt));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/splits/match-a-walk-through-the-game", test_match_a_walk_through_the_game);
  g_test_add_func ("/splits/only-whole-games-compare", test_only_whole_games_compare);
  return g_test_run ();
}
