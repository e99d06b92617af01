#include "tf-fixtures.h"
#include "tf-reviewer.h"

static TfReviewer *
review_random_game (void)
{
  g_autoptr (TfRecord) record = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, 3);

  tf_fixture_play_until (record, G_MAXUINT, &(TfChance){ 3 });
  return tf_reviewer_new (record, NULL);
}

static void
test_goes_round_the_mistakes (void)
{
  TfReviewer *reviewer = review_random_game ();
  const guint length = tf_record_get_length (tf_reviewer_get_record (reviewer));
  const guint *counts = tf_reviewer_get_conclusion (reviewer)->counts;
  guint first = 0;
  guint turn = 0;
  guint found = 0;

  g_assert_null (tf_reviewer_get_verdict (reviewer, 0));
  g_assert_cmpuint (tf_reviewer_find_mistake (reviewer, 7, 1), ==, 7);
  while (!tf_reviewer_is_done (reviewer))
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (tf_reviewer_get_verdict (reviewer, length));

  turn = first = tf_reviewer_find_mistake (reviewer, length, 1);
  do {
    const guint next = tf_reviewer_find_mistake (reviewer, turn, 1);

    g_assert_cmpuint (tf_reviewer_get_verdict (reviewer, turn)->grade, >=, TF_GRADE_MISTAKE);
    g_assert_cmpuint (tf_reviewer_find_mistake (reviewer, next, -1), ==, turn);
    turn = next;
    found++;
  } while (turn != first);

  g_assert_cmpuint (found, ==, counts[TF_GRADE_MISTAKE] + counts[TF_GRADE_BLUNDER]);
  g_assert_finalize_object (reviewer);
}

static void
test_dropped_at_once (void)
{
  g_autoptr (TfReviewer) later = NULL;

  g_assert_finalize_object (review_random_game ());

  /* Meanwhile the first one's task ends, and must leave it alone. */
  later = review_random_game ();
  while (!tf_reviewer_is_done (later))
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reviewer/goes-round-the-mistakes", test_goes_round_the_mistakes);
  g_test_add_func ("/reviewer/dropped-at-once", test_dropped_at_once);

  return g_test_run ();
}
