#include "tf-learner.h"
#include "tf-tuples.h"

/* Random play lasts about 120 moves. */
static void
test_learns (void)
{
  g_autofree float *weights = g_new0 (float, tf_tuples_count_weights ());
  g_autofree TfCoherence *coherences = g_new0 (TfCoherence, tf_tuples_count_weights ());
  g_autoptr (TfLearner) learner = tf_learner_new ((TfLesson){ weights, coherences }, 1, 0);
  TfTally tally = { 0 };

  tf_learner_practise (learner, 200000, &(TfTally){ 0 });
  tf_learner_practise (learner, 100000, &tally);

  g_assert_cmpuint (tally.games, >, 10);
  g_assert_cmpuint (tally.moves / tally.games, >, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/learner/learns", test_learns);

  return g_test_run ();
}
