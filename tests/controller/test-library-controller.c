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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/library-controller/daily-and-back", test_daily_and_back);
  tf_rig_add_test ("/library-controller/missing-game", test_missing_game);
  tf_rig_add_test ("/library-controller/delete-and-restore", test_delete_and_restore);

  return g_test_run ();
}
