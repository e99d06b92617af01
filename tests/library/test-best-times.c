#include "tf-best-times.h"
#include "tf-damage-fixtures.h"

#define VARIANT ((TfVariant){ TF_CLASSIC, TF_DEFAULT_SIZE })
#define TILE_16 4

static TfBestTimes
query (TfRig *rig, TfVariant variant)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree TfBestTimes *times = NULL;

  tf_best_times_query_async (rig->library, variant, NULL, tf_fixture_keep_result, &result);
  times = tf_best_times_query_finish (rig->library, tf_fixture_await (&result), NULL);
  return *times;
}

/* With the clock held at that time from the first move on, so that every split has it. */
static TfGameId
begin (TfRig *rig, TfRecord *record, guint64 ms)
{
  const TfGameId id = tf_rig_start (rig, record, 1);

  g_object_set (tf_game_get_clock (rig->game), "on-screen", FALSE, NULL);
  tf_clock_stop_at (tf_game_get_clock (rig->game), ms);
  return id;
}

static TfGameId
begin_dealt (TfRig *rig, guint64 ms)
{
  return begin (rig, tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, ms), ms);
}

static void
play_to (TfRig *rig, TfRank tile)
{
  while (tf_board_highest (&tf_game_get_position (rig->game)->board) < tile) {
    g_assert_false (tf_game_is_over (rig->game));
    tf_rig_play (rig, 1);
  }
}

static void
test_the_shortest_stays (TfRig *rig)
{
  static const guint64 times[] = { 5000, 3000, 4000 };

  for (guint i = 0; i < G_N_ELEMENTS (times); i++) {
    const TfGameId id = begin_dealt (rig, times[i]);

    play_to (rig, TILE_16 + (i == 0));
    tf_library_delete (rig->library, id);
  }

  tf_rig_reopen (rig);
  g_assert_cmpuint (query (rig, VARIANT).ms[TILE_16], ==, 3000);
  g_assert_cmpuint (query (rig, VARIANT).ms[TILE_16 + 1], ==, 5000);
  g_assert_cmpuint (query (rig, (TfVariant){ TF_EDGE_FEED, TF_DEFAULT_SIZE }).ms[TILE_16], ==, 0);
  g_assert_cmpuint (query (rig, (TfVariant){ TF_CLASSIC, TF_ROOMY_SIZE }).ms[TILE_16], ==, 0);
}

static void
test_only_before_help (TfRig *rig)
{
  begin_dealt (rig, 5000);
  play_to (rig, TILE_16);
  tf_rig_undo (rig, 1);
  play_to (rig, TILE_16 + 1);

  begin_dealt (rig, 2000);
  tf_game_note_hint (rig->game);
  play_to (rig, TILE_16);

  begin (rig, tf_fixture_record (TF_CLASSIC, "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", 1), 1000);
  play_to (rig, TILE_16);

  g_assert_cmpuint (query (rig, VARIANT).ms[TILE_16], ==, 5000);
  g_assert_cmpuint (query (rig, VARIANT).ms[TILE_16 + 1], ==, 0);
}

/* More of them than are taken at once. */
static void
test_older_games_count (TfRig *rig)
{
  for (guint game = 0; game < 20; game++) {
    begin_dealt (rig, 9000 - game);
    play_to (rig, TILE_16);
  }
  tf_game_note_hint (rig->game);
  play_to (rig, TILE_16 + 1);

  begin_dealt (rig, 1000);
  play_to (rig, TILE_16);
  tf_rig_undo (rig, 1);

  tf_rig_close (rig);
  tf_rig_run_sql (rig, "DELETE FROM best_times");
  tf_rig_run_sql (rig, "INSERT INTO untimed_games SELECT id FROM games");
  tf_rig_open (rig);

  g_assert_cmpuint (query (rig, VARIANT).ms[TILE_16], ==, 8981);
  g_assert_cmpuint (query (rig, VARIANT).ms[TILE_16 + 1], ==, 0);
  g_assert_cmpint (tf_rig_run_sql (rig, "SELECT count(*) FROM untimed_games"), ==, 0);
}

static void
test_clock_stays_with_its_game (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);
  TfClock *clock = tf_game_get_clock (rig->game);

  tf_clock_stop_at (clock, 90000);
  tf_clock_set_under_way (clock, TRUE);
  g_object_set (clock, "shown", TRUE, NULL);
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);

  tf_rig_reopen (rig);
  g_assert_true (tf_rig_resume (rig, id, NULL));
  g_assert_cmpuint (tf_clock_get_ms (tf_game_get_clock (rig->game)), >=, 90000);
}

static void
test_file_is_overwritten (TfRig *rig)
{
  begin_dealt (rig, 5000);
  play_to (rig, TILE_16);
  tf_rig_renew_backup (rig);
  begin_dealt (rig, 3000);
  play_to (rig, TILE_16);

  tf_rig_overwrite (rig);
  g_assert_cmpuint (query (rig, VARIANT).ms[TILE_16], ==, 3000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/best-times/the-shortest-stays", test_the_shortest_stays);
  tf_rig_add_test ("/best-times/only-before-help", test_only_before_help);
  tf_rig_add_test ("/best-times/older-games-count", test_older_games_count);
  tf_rig_add_test ("/best-times/clock-stays-with-its-game", test_clock_stays_with_its_game);
  tf_rig_add_test ("/best-times/file-is-overwritten", test_file_is_overwritten);
  return g_test_run ();
}
