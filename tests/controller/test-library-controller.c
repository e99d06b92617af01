#include "tf-controller-fixtures.h"
#include "tf-library-controller.h"

static void
keep_id (TfGameId *kept, TfGameId id)
{
  *kept = id;
}

static void
test_daily_and_back (TfRig *rig)
{
  g_autoptr (TfDesk) desk = tf_desk_new (tf_library_controller_new (rig->session, rig->library));
  const TfGameId played = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);
  TfGameId kept = 0;

  g_signal_connect_swapped (rig->library, "game-kept", G_CALLBACK (keep_id), &kept);
  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  tf_desk_do (desk, "daily");
  tf_desk_expect (desk, "chosen");
  g_assert_cmpint (tf_record_get_info (tf_game_get_record (rig->game))->origin, ==,
                   TF_ORIGIN_DAILY);

  /* The untouched game between them is not worth going back to. */
  g_assert_cmpint (kept, ==, played);
  tf_desk_do (desk, "resume(int64 %" G_GINT64_FORMAT ")", kept);
  tf_desk_expect (desk, "chosen");
  g_assert_cmpint (tf_library_get_current_id (rig->library), ==, played);
  g_signal_handlers_disconnect_by_data (rig->library, &kept);
}

static void
test_missing_game (TfRig *rig)
{
  g_autoptr (TfDesk) desk = tf_desk_new (tf_library_controller_new (rig->session, rig->library));
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);

  tf_desk_do (desk, "resume(int64 1)");
  tf_desk_expect (desk, "Could Not Open the Game: *no longer in the library");
  g_assert_cmpint (tf_library_get_current_id (rig->library), ==, id);
}

static void
test_delete_and_restore (TfRig *rig)
{
  g_autoptr (TfDesk) desk = tf_desk_new (tf_library_controller_new (rig->session, rig->library));
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);

  tf_desk_do (desk, "delete(int64 %" G_GINT64_FORMAT ")", id);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 0);
  tf_desk_do (desk, "restore(int64 %" G_GINT64_FORMAT ")", id);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 1);
}

static void
assert_current_starred (TfRig *rig, GActionGroup *actions, gboolean starred)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (actions, "starred");

  g_assert_cmpint (g_variant_get_boolean (state), ==, starred);
  g_assert_cmpint (tf_record_get_info (tf_game_get_record (rig->game))->starred, ==, starred);
}

static void
test_stars (TfRig *rig)
{
  TfLibraryController *controller = tf_library_controller_new (rig->session, rig->library);
  g_autoptr (TfDesk) desk = tf_desk_new (controller);
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 5);

  tf_desk_do (desk, "starred");
  tf_desk_expect (desk, "Game starred");
  assert_current_starred (rig, G_ACTION_GROUP (controller), TRUE);

  tf_rig_deal (rig, TF_DEFAULT_SIZE, 0);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (controller), "starred"));
  assert_current_starred (rig, G_ACTION_GROUP (controller), FALSE);
  tf_rig_resume (rig, id, NULL);
  assert_current_starred (rig, G_ACTION_GROUP (controller), TRUE);

  tf_desk_do (desk, "star((int64 %" G_GINT64_FORMAT ", false))", id);
  assert_current_starred (rig, G_ACTION_GROUP (controller), FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/library-controller/daily-and-back", test_daily_and_back);
  tf_rig_add_test ("/library-controller/missing-game", test_missing_game);
  tf_rig_add_test ("/library-controller/delete-and-restore", test_delete_and_restore);
  tf_rig_add_test ("/library-controller/stars", test_stars);

  return g_test_run ();
}
