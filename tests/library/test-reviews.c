#include "tf-library-fixtures.h"
#include "tf-review-queue.h"
#include "tf-reviews.h"

#define DAY (G_TIME_SPAN_DAY / G_USEC_PER_SEC)

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
await_reviews (TfRig *rig)
{
  gboolean added = FALSE;

  g_signal_connect_swapped (rig->library, "reviews-added", G_CALLBACK (set_flag), &added);
  while (!added)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (rig->library, &added);
}

/* Random play is full of mistakes. */
static TfGameId
lose_and_await_review (TfRig *rig)
{
  G_GNUC_UNUSED g_autoptr (TfReviewQueue) queue = tf_review_queue_new (rig->session, rig->library);
  const TfGameId id = tf_rig_deal (rig, TF_DEFAULT_SIZE, G_MAXUINT);

  await_reviews (rig);
  return id;
}

static GArray *
find_round (TfRig *rig, gint64 days_ahead, guint *n_due)
{
  g_autoptr (GAsyncResult) result = NULL;

  tf_reviews_find_round_async (rig->library, g_get_real_time () / G_USEC_PER_SEC + days_ahead * DAY,
                               NULL, tf_fixture_keep_result, &result);
  return tf_reviews_find_round_finish (rig->library, tf_fixture_await (&result), n_due, NULL);
}

static guint
count_due (TfRig *rig, gint64 days_ahead)
{
  guint n_due = 0;

  g_array_unref (find_round (rig, days_ahead, &n_due));
  return n_due;
}

static void
test_finished_game_is_reviewed (TfRig *rig)
{
  g_autoptr (TfReviewer) reviewer = NULL;
  g_autoptr (GPtrArray) variants = NULL;
  const TfConclusion *expected = NULL;
  const TfStatistics *statistics = NULL;

  lose_and_await_review (rig);
  tf_rig_reopen (rig);

  reviewer = tf_reviewer_new (tf_game_get_record (rig->game), NULL);
  while (!tf_reviewer_is_done (reviewer))
    g_main_context_iteration (NULL, TRUE);
  expected = tf_reviewer_get_conclusion (reviewer);
  variants = tf_rig_get_statistics (rig, TF_STATISTICS_ALL_GAMES);
  statistics = variants->pdata[0];

  g_assert_cmpfloat (g_array_index (statistics->accuracies, TfSample, 0).value, ==,
                     expected->accuracy);
  g_assert_cmpuint (statistics->habits[0].count, >, 0);
  for (guint i = 0; i < TF_N_FAULTS; i++)
    if (statistics->habits[i].fault != TF_FAULT_NONE)
      g_assert_cmpuint (statistics->habits[i].count, ==,
                        expected->fault_counts[statistics->habits[i].fault]);

  g_assert_cmpuint (count_due (rig, 0), ==,
                    expected->counts[TF_GRADE_MISTAKE] + expected->counts[TF_GRADE_BLUNDER]);
  g_assert_cmpint (tf_rig_run_sql (rig, "SELECT judge = 'coach' FROM reviews"), ==, 1);
}

static void
test_old_accuracy_is_not_charted (TfRig *rig)
{
  g_autoptr (TfReviewQueue) queue = NULL;
  g_autoptr (GListModel) history = NULL;
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;

  lose_and_await_review (rig);
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "UPDATE reviews SET judge = '1.0', accuracy = 1");
  tf_rig_open (rig);

  history = tf_rig_get_history (rig, TF_HISTORY_NEWEST_FIRST);
  before = tf_rig_get_statistics (rig, TF_STATISTICS_ALL_GAMES);
  g_assert_cmpint (tf_fixture_summary_at (history, 0).review, ==, TF_REVIEW_OUTDATED);
  g_assert_cmpfloat (tf_fixture_summary_at (history, 0).accuracy, ==, 1);
  g_assert_cmpuint (((TfStatistics *) before->pdata[0])->accuracies->len, ==, 0);

  queue = tf_review_queue_new (rig->session, rig->library);
  tf_review_queue_catch_up (queue);
  await_reviews (rig);
  after = tf_rig_get_statistics (rig, TF_STATISTICS_ALL_GAMES);
  g_assert_cmpfloat (
      g_array_index (((TfStatistics *) after->pdata[0])->accuracies, TfSample, 0).value, <, 1);
}

static TfSummary
get_summary (TfRig *rig, guint place)
{
  g_autoptr (GListModel) history = tf_rig_get_history (rig, TF_HISTORY_NEWEST_FIRST);

  return tf_fixture_summary_at (history, place);
}

static void
test_small_boards (TfRig *rig)
{
  g_autoptr (TfReviewQueue) queue = NULL;

  tf_rig_deal (rig, (TfSize){ 2, 3 }, G_MAXUINT);
  tf_rig_deal (rig, (TfSize){ 2, 4 }, G_MAXUINT);
  queue = tf_review_queue_new (rig->session, rig->library);
  tf_review_queue_catch_up (queue);
  await_reviews (rig);

  g_assert_cmpint (get_summary (rig, 0).review, ==, TF_REVIEW_NONE);
  g_assert_cmpfloat (get_summary (rig, 1).accuracy, >, 0);

  /* As release 1.1 left it. */
  g_clear_object (&queue);
  tf_rig_close (rig);
  tf_rig_run_sql (rig, "UPDATE reviews SET judge = 'solver', accuracy = -1");
  tf_rig_open (rig);

  queue = tf_review_queue_new (rig->session, rig->library);
  tf_review_queue_catch_up (queue);
  await_reviews (rig);
  g_assert_cmpfloat (get_summary (rig, 1).accuracy, >, 0);
}

static void
test_missed_mistakes_come_back (TfRig *rig)
{
  g_autoptr (GArray) first = NULL;
  g_autoptr (GArray) second = NULL;
  const TfPuzzle *missed = NULL;
  guint all = 0;
  guint left = 0;

  while (count_due (rig, 0) <= TF_ROUND_LENGTH)
    lose_and_await_review (rig);
  first = find_round (rig, 0, &all);
  g_assert_cmpuint (first->len, ==, TF_ROUND_LENGTH);

  missed = &g_array_index (first, TfPuzzle, TF_ROUND_LENGTH - 1);
  tf_reviews_note_answer (rig->library, &g_array_index (first, TfPuzzle, 0), TRUE);
  tf_reviews_note_answer (rig->library, missed, FALSE);
  tf_rig_reopen (rig);

  second = find_round (rig, 0, &left);
  g_assert_cmpuint (left, ==, all - 1);
  g_assert_true (tf_board_equal (&g_array_index (second, TfPuzzle, 0).board, &missed->board));
  g_assert_cmpuint (count_due (rig, 4), ==, all);

  tf_reviews_note_answer (rig->library, &g_array_index (first, TfPuzzle, 0), TRUE);
  g_assert_cmpuint (count_due (rig, 4), ==, all - 1);
  tf_reviews_note_answer (rig->library, &g_array_index (first, TfPuzzle, 0), TRUE);
  g_assert_cmpuint (count_due (rig, 1000), ==, all - 1);
}

static void
test_deleted_game_has_no_mistakes (TfRig *rig)
{
  const TfGameId id = lose_and_await_review (rig);

  g_assert_cmpuint (count_due (rig, 0), >, 0);
  tf_library_delete (rig->library, id);
  g_assert_cmpuint (count_due (rig, 0), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_rig_add_test ("/reviews/finished-game-is-reviewed", test_finished_game_is_reviewed);
  tf_rig_add_test ("/reviews/old-accuracy-is-not-charted", test_old_accuracy_is_not_charted);
  tf_rig_add_test ("/reviews/small-boards", test_small_boards);
  tf_rig_add_test ("/reviews/missed-mistakes-come-back", test_missed_mistakes_come_back);
  tf_rig_add_test ("/reviews/deleted-game-has-no-mistakes", test_deleted_game_has_no_mistakes);

  return g_test_run ();
}
