#include "tf-fixtures.h"
#include "tf-replay.h"

#define LENGTH 100

static void
test_replay (void)
{
  TfRecord *record = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 6, 6 }, 1);
  TfGame *game = tf_game_new (record);
  TfReplay *replay = tf_replay_new (game);
  const TfPosition *position = tf_game_get_position (game);

  tf_fixture_play_until (record, LENGTH, &(TfChance){ 1 });

  tf_replay_set_rate (replay, 0);
  g_assert_cmpuint (tf_replay_get_rate (replay), ==, 1);
  tf_replay_set_rate (replay, 5000);
  g_assert_cmpuint (tf_replay_get_rate (replay), ==, 1024);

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
  g_assert_cmpuint (tf_record_get_notes (record)->undos, ==, 0);
  g_assert_finalize_object (replay);
  g_assert_finalize_object (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/replay/plays-and-seeks", test_replay);

  return g_test_run ();
}
