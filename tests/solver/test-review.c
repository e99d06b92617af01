#include "tf-fixtures.h"
#include "tf-players.h"
#include "tf-review.h"

static void
test_judges_every_turn (void)
{
  g_autoptr (TfNetwork) network = tf_fixture_network ();
  g_autoptr (TfSolver) solver = tf_solver_new (network);
  g_autoptr (TfRecord) game =
      tf_player_play_game (&(TfPlayer){ 0 }, TF_CLASSIC, TF_DEFAULT_SIZE, 1);
  g_autoptr (TfRecord) lent = tf_record_copy (game);
  g_autoptr (TfReview) review = NULL;

  /* Neither the cursor nor what becomes of the record matters. */
  tf_record_seek (lent, 3);
  review = tf_review_start (lent, network, TF_LEVEL_QUICK);
  g_clear_pointer (&lent, tf_record_free);

  for (guint i = 0; i < tf_record_get_length (game); i++) {
    const TfBoard board = tf_record_position_at (game, i).board;
    const TfVerdict expected = tf_review_judge (
        solver, TF_CLASSIC, &board, tf_record_get_turn (game, i)->direction, TF_LEVEL_QUICK);

    while (tf_review_poll (review) <= i)
      g_thread_yield ();

    g_assert_cmpint (tf_review_get_verdicts (review)[i].grade, ==, expected.grade);
    g_assert_cmpfloat (tf_review_get_verdicts (review)[i].loss, ==, expected.loss);
  }

  g_assert_cmpuint (tf_review_poll (review), ==, tf_record_get_length (game));
}

static void
test_empty (void)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 1);
  g_autoptr (TfReview) review = tf_review_start (game, NULL, TF_REVIEW_LEVEL);

  g_assert_cmpuint (tf_review_poll (review), ==, 0);
}

/* To finish this review would take minutes, which is more than the test is given. */
static void
test_cancel (void)
{
  g_autoptr (TfRecord) game = tf_record_new_dealt (TF_CLASSIC, (TfSize){ 9, 9 }, 1);
  g_autoptr (TfReview) review = NULL;

  tf_player_play_until (&(TfPlayer){ 0 }, game, 100000);
  review = tf_review_start (game, NULL, TF_LEVEL_DEEP);
  g_assert_cmpuint (tf_review_poll (review), <, tf_record_get_length (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/judges-every-turn", test_judges_every_turn);
  g_test_add_func ("/review/empty", test_empty);
  g_test_add_func ("/review/cancel", test_cancel);

  return g_test_run ();
}
