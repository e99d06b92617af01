#include "tf-error.h"
#include "tf-fixtures.h"

/* Random play lasts for millions of turns on a board this large. */
#define ROOMY ((TfSize){ 9, 9 })

static TfRecord *
play_roomy_game (guint turns)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, ROOMY, 1);

  tf_fixture_play_until (record, turns, &(TfChance){ 1 });
  g_assert_cmpuint (tf_record_get_length (record), ==, turns);
  return record;
}

/* Compares every position, as the record finds it, with a plain replay from the start. */
static void
assert_consistent (const TfRecord *record)
{
  TfPosition replayed = tf_record_position_at (record, 0);

  while (replayed.turn < tf_record_get_length (record)) {
    const TfPosition found = tf_record_position_at (record, replayed.turn + 1);
    const TfTurn turn = tf_record_get_turn (record, replayed.turn);

    tf_position_advance (&replayed, tf_record_get_rules (record), &turn);
    tf_assert_same_position (&found, &replayed);
  }
}

static guint64
sum_tiles (const TfBoard *board)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < TF_MAX_CELLS; cell++)
    sum += tf_rank_value (board->cells[cell]);

  return sum;
}

static void
check_next_move (TfRecord *record, TfChance *chance)
{
  const TfPosition before = *tf_record_get_position (record);
  guint64 arrived = 0;
  TfPosition after;
  TfTurn turn;

  tf_fixture_play_until (record, before.turn + 1, chance);
  after = *tf_record_get_position (record);
  turn = tf_record_get_turn (record, before.turn);

  for (guint i = 0; i < turn.arrivals.count; i++)
    arrived += tf_rank_value (turn.arrivals.tiles[i].rank);
  g_assert_cmpuint (sum_tiles (&after.board), ==, sum_tiles (&before.board) + arrived);

  tf_record_seek (record, before.turn);
  tf_assert_same_position (tf_record_get_position (record), &before);

  g_assert_true (tf_record_push (record, turn.direction, turn.gap_ms));
  tf_assert_same_position (tf_record_get_position (record), &after);
}

/* The sum grows by the new tiles alone; undo restores; the same move brings the same tiles. */
static void
test_random_games (void)
{
  TfChance chance = { 4 };

  for (guint seed = 0; seed < 60; seed++) {
    const TfRules *rules = &tf_rule_sets[seed % TF_N_RULES];
    const TfSize size = tf_fixture_random_size (&chance);
    g_autoptr (TfRecord) record = tf_record_new_dealt (rules, size, seed);
    const TfPosition *position = tf_record_get_position (record);

    while (position->turn < 150 && !tf_board_is_over (&position->board))
      check_next_move (record, &chance);
  }
}

static void
test_blocked_push_changes_nothing (void)
{
  g_autoptr (TfRecord) record = tf_fixture_record (TF_CLASSIC, "2 4 0 0/0 0 0 0", 1);
  const TfPosition start = *tf_record_get_position (record);

  g_assert_true (tf_record_push (record, TF_RIGHT, 0));
  tf_record_seek (record, 0);

  g_assert_false (tf_record_push (record, TF_LEFT, 500));
  tf_assert_same_position (tf_record_get_position (record), &start);
  g_assert_cmpuint (tf_record_get_length (record), ==, 1);
}

/* Goes back to every turn, so that some lie on each side of each checkpoint. */
static void
test_move_replaces_undone_turns (void)
{
  g_autoptr (TfRecord) original = play_roomy_game (140);
  TfChance chance = { 5 };

  for (guint turn = 0; turn < 140; turn++) {
    g_autoptr (TfRecord) record = tf_record_copy (original);

    tf_record_seek (record, turn);
    g_assert_cmpuint (tf_record_get_length (record), ==, 140);

    tf_fixture_play_until (record, turn + 1, &chance);
    g_assert_cmpuint (tf_record_get_length (record), ==, turn + 1);

    tf_fixture_play_until (record, 200, &chance);
    assert_consistent (record);
  }

  assert_consistent (original);
}

static void
test_branch (void)
{
  g_autoptr (TfRecord) original = play_roomy_game (200);
  const TfPosition fork = tf_record_position_at (original, 70);
  const TfPosition end = *tf_record_get_position (original);
  g_autoptr (TfRecord) branch = NULL;

  tf_record_edit_info (original)->hints = 3;
  branch = tf_record_branch (original, 70);

  tf_assert_same_position (tf_record_get_position (branch), &fork);
  g_assert_cmpuint (tf_record_get_length (branch), ==, 70);
  g_assert_cmpint (tf_record_get_info (branch)->origin, ==, TF_ORIGIN_BRANCHED);
  g_assert_cmpuint (tf_record_get_info (branch)->hints, ==, 0);

  tf_fixture_play_until (branch, 200, &(TfChance){ 6 });
  assert_consistent (branch);
  assert_consistent (original);
  tf_assert_same_position (tf_record_get_position (original), &end);
}

static void
test_append_checks_the_turn (void)
{
  static const TfTurn illegal[] = {
    { TF_UP, { 1, { { 3, 1 } } } },
    { TF_LEFT, { 1, { { 0, 1 } } } },
  };
  g_autoptr (TfRecord) record = tf_fixture_record (TF_CLASSIC, "2 2/0 0", 1);

  for (guint i = 0; i < G_N_ELEMENTS (illegal); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (tf_record_append (record, &illegal[i], &error));
    g_assert_error (error, TF_ERROR, TF_ERROR_ILLEGAL_TURN);
    g_assert_cmpuint (tf_record_get_length (record), ==, 0);
  }

  g_assert_true (tf_record_append (record, &(TfTurn){ TF_LEFT, { 1, { { 3, 2 } } } }, NULL));
  tf_assert_board (&tf_record_get_position (record)->board, "4 0/0 4");
}

static void
test_play_time_caps_pauses (void)
{
  g_autoptr (TfRecord) record = tf_fixture_record (TF_CLASSIC, "0 0 0/0 2 0/0 0 0", 1);

  tf_record_push (record, TF_LEFT, 250);
  tf_record_push (record, TF_UP, G_MAXUINT32);
  g_assert_cmpuint (tf_record_get_position (record)->play_ms, ==, 250 + TF_LONGEST_PAUSE_MS);
}

static void
test_long_game (void)
{
  g_autoptr (TfRecord) played = play_roomy_game (50000);
  g_autoptr (TfRecord) reloaded = tf_record_new_dealt (TF_CLASSIC, ROOMY, 1);

  for (guint turn = 1; turn <= 50000; turn++) {
    const TfTurn next = tf_record_get_turn (played, turn - 1);

    g_assert_true (tf_record_append (reloaded, &next, NULL));

    if (turn % 125 == 0) {
      tf_record_seek (played, turn);
      tf_assert_same_position (tf_record_get_position (played), tf_record_get_position (reloaded));
    }
  }
}

static TfRecord *
replay_alone (const TfRecord *record)
{
  TfRecord *twin = tf_record_new_dealt (TF_CLASSIC, tf_record_get_variant (record).size,
                                        tf_record_get_seed (record));

  for (guint i = 0; i < tf_record_get_length (record); i++)
    tf_record_push (twin, tf_record_get_turn (record, i).direction, 0);

  return twin;
}

static void
assert_same_turns (const TfRecord *actual, const TfRecord *expected)
{
  g_assert_cmpuint (tf_record_get_length (actual), ==, tf_record_get_length (expected));
  for (guint i = 0; i < tf_record_get_length (actual); i++)
    g_assert_cmpint (tf_record_get_turn (actual, i).direction, ==,
                     tf_record_get_turn (expected, i).direction);
}

/* Copies share their turns. Each is checked against a twin that made the same moves alone. */
static void
test_copies_go_their_own_ways (void)
{
  TfChance chance = { 7 };
  TfRecord *copies[4];
  TfRecord *twins[G_N_ELEMENTS (copies)];

  for (guint i = 0; i < G_N_ELEMENTS (copies); i++) {
    copies[i] = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 7, 7 }, 1);
    twins[i] = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 7, 7 }, 1);
  }

  for (guint step = 0; step < 300; step++) {
    const guint i = tf_chance_below (&chance, G_N_ELEMENTS (copies));
    const guint from = (i + 1) % G_N_ELEMENTS (copies);
    const guint length = tf_record_get_length (copies[i]);
    const guint turn =
        step % 3 == 0 ? length - tf_chance_below (&chance, MIN (length, 70) + 1) : length;
    const guint end = turn + tf_chance_below (&chance, 70);

    tf_record_seek (copies[i], turn);
    tf_record_seek (twins[i], turn);
    tf_fixture_play_until (copies[i], end, &(TfChance){ step });
    tf_fixture_play_until (twins[i], end, &(TfChance){ step });

    if (step % 4 == 0) {
      tf_record_free (copies[i]);
      copies[i] = tf_record_copy (copies[from]);
      tf_record_free (twins[i]);
      twins[i] = replay_alone (twins[from]);
    }

    for (guint k = 0; k < G_N_ELEMENTS (copies); k++)
      assert_same_turns (copies[k], twins[k]);
  }

  for (guint i = 0; i < G_N_ELEMENTS (copies); i++) {
    assert_consistent (copies[i]);
    tf_record_free (copies[i]);
    tf_record_free (twins[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/record/random-games", test_random_games);
  g_test_add_func ("/record/blocked-push-changes-nothing", test_blocked_push_changes_nothing);
  g_test_add_func ("/record/move-replaces-undone-turns", test_move_replaces_undone_turns);
  g_test_add_func ("/record/branch", test_branch);
  g_test_add_func ("/record/append-checks-the-turn", test_append_checks_the_turn);
  g_test_add_func ("/record/play-time-caps-pauses", test_play_time_caps_pauses);
  g_test_add_func ("/record/long-game", test_long_game);
  g_test_add_func ("/record/copies-go-their-own-ways", test_copies_go_their_own_ways);

  return g_test_run ();
}
