#include "tf-fixtures.h"
#include "tf-run.h"

#define HEADER "tile\tturn\tms\n"
#define START "twofold-game 1\nrules classic\nseed 1\nboard 2 2 4 8/0 0 0 0\nturns\n"

static void
assert_prints (const char *game, const char *rows, const char *note)
{
  g_auto (TfRun) run = tf_run ("splits -", game);

  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpstr (run.out, ==, rows);
  g_assert_true (g_pattern_match_simple (note, run.err));
}

static void
test_true_time_from_the_first_move (void)
{
  assert_prints (START "L 2@2,4 900\nL 2@2,4 3600000\nL 2@2,4 250\nend\n",
                 HEADER "16\t3\t3600250\n", "");
  assert_prints (START "L 2@2,4 900\nL 2@2,4 3600000\nundone\nL 2@2,4 250\nend\n", HEADER, "");
}

static void
test_no_times (void)
{
  assert_prints (START "L 2@2,4\nL 2@2,4\nL 2@2,4\nend\n", HEADER "16\t3\t0\n", "*have no times\n");
  assert_prints ("2 2/0 0", HEADER, "");
}

static void
test_refusals (void)
{
  tf_run_assert_refused ("splits", "No file given");
  tf_run_assert_refused ("splits missing.2048", "No such file");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/splits/true-time-from-the-first-move", test_true_time_from_the_first_move);
  g_test_add_func ("/splits/no-times", test_no_times);
  g_test_add_func ("/splits/refusals", test_refusals);
  return g_test_run ();
}
