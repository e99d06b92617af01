#include "tf-fixtures.h"
#include "tf-replay.h"

#define LENGTH 100

static void
count (guint *calls)
{
  ++*calls;
}

static void
test_replay (void)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 6, 6 }, 1);
  const TfPosition *position = tf_record_get_position (record);
  TfReplay *replay = NULL;
  guint rate_changes = 0;

  tf_fixture_play_until (record, LENGTH, &(TfChance){ 1 });
  replay = tf_replay_new (record);
  g_assert_cmpuint (position->turn, ==, 0);
  g_signal_connect_swapped (replay, "notify::rate", G_CALLBACK (count), &rate_changes);

  tf_replay_set_rate (replay, 0);
  g_assert_cmpuint (tf_replay_get_rate (replay), ==, 1);
  tf_replay_set_rate (replay, 5000);
  g_assert_cmpuint (tf_replay_get_rate (replay), ==, 1024);
  tf_replay_set_rate (replay, 1024);
  g_assert_cmpuint (rate_changes, ==, 2);

  tf_replay_go_to (replay, LENGTH);
  tf_replay_set_playing (replay, TRUE);
  g_assert_cmpuint (position->turn, ==, 0);
  while (tf_replay_is_playing (replay))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (position->turn, ==, LENGTH);

  tf_replay_set_playing (replay, TRUE);
  tf_replay_go_to (replay, LENGTH + 1);
  g_assert_false (tf_replay_is_playing (replay));
  g_assert_cmpuint (position->turn, ==, LENGTH);
  tf_replay_go_to (replay, -1);
  g_assert_cmpuint (position->turn, ==, 0);

  g_assert_cmpuint (tf_record_get_length (record), ==, LENGTH);
  g_assert_cmpuint (tf_record_get_info (record)->undos, ==, 0);
  g_assert_finalize_object (replay);
}

static void
await_turn (TfReplay *replay, guint turn)
{
  while (tf_game_get_position (tf_replay_get_game (replay))->turn < turn)
    g_main_context_iteration (NULL, TRUE);
}

/* Moves that came together are shown together, and the one after a long think is still to come. */
static void
test_recorded_pace (void)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 1);
  g_autoptr (TfReplay) replay = NULL;

  for (guint turn = 0; turn < 8; turn++)
    g_assert_true (
        tf_record_push (record, turn % TF_N_DIRECTIONS, turn == 5 ? TF_LONGEST_PAUSE_MS : 1));

  replay = tf_replay_new (record);
  tf_replay_set_recorded_pace (replay, TRUE);
  tf_replay_set_playing (replay, TRUE);
  await_turn (replay, 1);
  g_assert_cmpuint (tf_record_get_position (record)->turn, ==, 5);

  tf_replay_go_to (replay, 6);
  tf_replay_set_playing (replay, TRUE);
  await_turn (replay, 8);
  g_assert_false (tf_replay_is_playing (replay));

  tf_replay_set_rate (replay, tf_replay_get_rate (replay));
  g_assert_false (tf_replay_get_recorded_pace (replay));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/replay/plays-and-seeks", test_replay);
  g_test_add_func ("/replay/recorded-pace", test_recorded_pace);

  return g_test_run ();
}
