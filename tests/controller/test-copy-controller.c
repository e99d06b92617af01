#include "tf-challenge.h"
#include "tf-controller-fixtures.h"
#include "tf-copy-controller.h"

static void
on_board_copied (GString *heard, const TfBoard *board)
{
  g_string_append (heard, "picture of ");
  tf_board_append_to (board, heard);
}

static TfDesk *
create_desk (TfCopyController *controller)
{
  TfDesk *desk = tf_desk_new (controller);

  g_signal_connect_swapped (controller, "text-copied", G_CALLBACK (g_string_append), desk->heard);
  g_signal_connect_swapped (controller, "board-copied", G_CALLBACK (on_board_copied), desk->heard);
  return desk;
}

static void
expect_copy (TfDesk *desk, const char *action, const char *pattern)
{
  tf_desk_do (desk, "%s", action);
  tf_desk_expect (desk, pattern);
}

static void
test_current_game (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (tf_copy_controller_new (rig->game, rig->library));

  tf_rig_start (rig, tf_fixture_record (TF_EDGE_FEED, "2 0 0 0/0 4 0 1024", 1), 0);
  expect_copy (desk, "position", "edge: 2 0 0 0/0 4 0 1024");
  expect_copy (desk, "code", "edge: 1000020a");
  expect_copy (desk, "picture", "picture of 2 0 0 0/0 4 0 1024");
  expect_copy (desk, "result", "Twofold 2048, Edge Feed 2×4\nScore: 0\nHighest tile: 1024\n*");

  tf_rig_start (rig, tf_fixture_record (TF_CLASSIC, "1099511627776 0/0 0", 1), 0);
  expect_copy (desk, "code", "A tile is too large for a position code");
}

static void
test_streak_is_that_of_the_day (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (tf_copy_controller_new (rig->game, rig->library));
  TfGameId id = 0;

  id = tf_rig_start (rig, tf_challenge_deal (20200101, 20200101), 1);
  tf_rig_start (rig, tf_challenge_deal (20200102, 20200102), 1);
  expect_copy (desk, "result", "*daily challenge of 2020-01-02*\nStreak: 2 days");
  tf_desk_do (desk, "result-of(int64 %" G_GINT64_FORMAT ")", id);
  tf_desk_expect (desk, "*daily challenge of 2020-01-01*\nStreak: 1 day");

  tf_rig_start (rig, tf_challenge_deal (20200103, 20200104), 1);
  expect_copy (desk, "result", "*daily challenge of 2020-01-03*\nPlayed on a later day");
}

static void
test_strict_game (TfRig *rig)
{
  g_autoptr (TfDesk) desk = create_desk (tf_copy_controller_new (rig->game, rig->library));

  tf_session_deal_full (rig->session, (TfVariant){ TF_CLASSIC, { 2, 2 } }, TRUE);
  g_assert_false (tf_desk_can (desk, "position"));
  g_assert_false (tf_desk_can (desk, "code"));

  tf_rig_play (rig, G_MAXUINT);
  g_assert_true (tf_desk_can (desk, "position"));
  g_assert_true (tf_desk_can (desk, "code"));
}

static void
test_pause (TfRig *rig)
{
  static const char *const actions[] = { "position", "code", "picture" };
  g_autoptr (TfDesk) desk = create_desk (tf_copy_controller_new (rig->game, rig->library));
  TfClock *clock = tf_game_get_clock (rig->game);

  tf_rig_deal (rig, TF_ROOMY_SIZE, 3);
  g_object_set (clock, "shown", TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    tf_clock_set_paused (clock, TRUE);
    g_assert_false (tf_desk_can (desk, actions[i]));
    tf_clock_set_paused (clock, FALSE);
    g_assert_true (tf_desk_can (desk, actions[i]));
  }
}

static void
test_review (TfRig *rig)
{
  const TfGameId id =
      tf_rig_start (rig, tf_fixture_record (TF_CLASSIC, "2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0", 1), 3);
  g_autoptr (TfReviewController) review = tf_review_controller_new (rig->session, rig->library, id);
  g_autoptr (TfDesk) desk = create_desk (tf_copy_controller_new_for_review (review, rig->library));

  tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  while (!tf_desk_can (desk, "result"))
    g_main_context_iteration (NULL, TRUE);

  g_action_group_activate_action (G_ACTION_GROUP (review), "seek", g_variant_new_uint32 (0));
  expect_copy (desk, "code", "1100000000000000");
  expect_copy (desk, "result", "*Classic 4×4*\nMoves: 3\nCustom board");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/copy-controller/current-game", test_current_game);
  tf_rig_add_test ("/copy-controller/streak-is-that-of-the-day", test_streak_is_that_of_the_day);
  tf_rig_add_test ("/copy-controller/strict-game", test_strict_game);
  tf_rig_add_test ("/copy-controller/pause", test_pause);
  tf_rig_add_test ("/copy-controller/review", test_review);

  return g_test_run ();
}
