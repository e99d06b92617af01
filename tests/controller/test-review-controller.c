#include "tf-controller-fixtures.h"
#include "tf-review-controller.h"

static TfDesk *
review (TfRig *rig, TfGameId id)
{
  TfReviewController *controller = tf_review_controller_new (rig->session, rig->library, id);

  while (tf_review_controller_get_reviewer (controller) == NULL
         || !tf_reviewer_is_done (tf_review_controller_get_reviewer (controller)))
    g_main_context_iteration (NULL, TRUE);

  return tf_desk_new (controller);
}

static TfReviewer *
get_reviewer (TfDesk *desk)
{
  return tf_review_controller_get_reviewer (TF_REVIEW_CONTROLLER (desk->controller));
}

static guint
get_turn (TfDesk *desk)
{
  TfReplay *replay = tf_review_controller_get_replay (TF_REVIEW_CONTROLLER (desk->controller));

  return tf_game_get_position (tf_replay_get_game (replay))->turn;
}

static void
test_steps_leave_the_game_alone (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, G_MAXUINT);
  g_autoptr (TfRecord) before = tf_rig_copy_game (rig);
  g_autoptr (TfDesk) desk = review (rig, id);
  g_autoptr (GListModel) history = tf_rig_get_history (rig, TF_HISTORY_NEWEST_FIRST);

  g_assert_cmpfloat (tf_fixture_summary_at (history, 0).accuracy, >=, 0);
  g_assert_cmpuint (get_turn (desk), ==,
                    tf_reviewer_get_conclusion (get_reviewer (desk))->turned_at);

  tf_desk_do (desk, "leap(100)");
  g_assert_cmpuint (get_turn (desk), ==, tf_record_get_length (before));
  g_assert_false (tf_desk_can (desk, "branch"));
  tf_desk_do (desk, "step(-1)");
  g_assert_cmpuint (get_turn (desk), ==, tf_record_get_length (before) - 1);
  tf_rig_assert_game (rig, before);
}

static void
test_second_opinion (TfRig *rig)
{
  g_autoptr (TfDesk) desk = review (rig, tf_rig_deal (rig, TF_DEFAULT_SIZE, G_MAXUINT));
  g_autoptr (TfDesk) uncoached = review (rig, tf_rig_deal (rig, (TfSize){ 2, 5 }, 5));

  g_assert_false (tf_desk_can (uncoached, "switch-judge"));
  g_assert_cmpint (tf_reviewer_get_judge (get_reviewer (desk))->judge, ==, TF_JUDGE_COACH);

  tf_desk_do (desk, "switch-judge");
  while (!tf_reviewer_is_done (get_reviewer (desk)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (tf_reviewer_get_judge (get_reviewer (desk))->judge, ==, TF_JUDGE_SOLVER);

  tf_library_flush (rig->library);
  g_assert_cmpint (tf_rig_run_sql (rig, "SELECT count(*) FROM reviews WHERE judge = 'coach'"), ==,
                   1);
}

static void
test_play_from_here (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 30);
  const TfPosition tenth = tf_record_position_at (tf_game_get_record (rig->game), 10);
  g_autoptr (TfDesk) desk = review (rig, id);

  tf_desk_do (desk, "seek(uint32 10)");
  tf_desk_do (desk, "branch");
  tf_desk_expect (desk, "chosen");

  tf_assert_same_position (tf_game_get_position (rig->game), &tenth);
  g_assert_cmpint (tf_library_get_current_id (rig->library), !=, id);
}

static void
test_dropped_while_loading (TfRig *rig)
{
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, 30);

  g_assert_finalize_object (tf_review_controller_new (rig->session, rig->library, id));

  /* Meanwhile the first one's task ends, and must leave it alone. */
  tf_desk_free (review (rig, id));
}

static void
test_strict_game_is_graded_once_over (TfRig *rig)
{
  TfReviewController *controller = NULL;
  g_autoptr (TfDesk) early = NULL;
  g_autoptr (TfDesk) late = NULL;

  tf_session_deal_full (rig->session, (TfVariant){ TF_CLASSIC, TF_DEFAULT_SIZE }, TRUE);
  tf_rig_play (rig, 20);
  controller = tf_review_controller_new (rig->session, rig->library,
                                         tf_library_get_current_id (rig->library));
  early = tf_desk_new (controller);
  while (tf_review_controller_get_replay (controller) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_null (get_reviewer (early));
  g_assert_false (tf_desk_can (early, "branch"));
  tf_desk_do (early, "leap(100)");
  g_assert_cmpuint (get_turn (early), ==, 20);

  tf_rig_play (rig, G_MAXUINT);
  late = review (rig, tf_library_get_current_id (rig->library));
  tf_desk_do (late, "leap(-100)");
  g_assert_true (tf_desk_can (late, "branch"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/review-controller/steps-leave-the-game-alone",
                   test_steps_leave_the_game_alone);
  tf_rig_add_test ("/review-controller/second-opinion", test_second_opinion);
  tf_rig_add_test ("/review-controller/play-from-here", test_play_from_here);
  tf_rig_add_test ("/review-controller/dropped-while-loading", test_dropped_while_loading);
  tf_rig_add_test ("/review-controller/strict-game-is-graded-once-over",
                   test_strict_game_is_graded_once_over);

  return g_test_run ();
}
