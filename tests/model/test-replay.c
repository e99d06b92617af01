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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/replay/plays-and-seeks", test_replay);

  return g_test_run ();
}
