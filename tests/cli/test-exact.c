/* The commands on boards that have a table. Each test has an empty cache. */

#include "tf-fixtures.h"
#include "tf-run.h"

#include <glib/gstdio.h>

#define OPENING "--board '2 0 0 0/0 0 0 2'"

static guint64
identify_table (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_cache_dir (), "twofold", "2x4-classic.table", NULL);
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status.st_ino;
}

static void
test_programs_share_the_cache (void)
{
  g_autoptr (GSubprocess) rival = tf_run_start ("autoplay --size 4x2 --seed 1 --save game.2048");
  g_auto (TfRun) first = tf_run ("hint " OPENING, NULL);
  g_auto (TfRun) review = { 0 };
  g_autofree char *again = NULL;
  g_autofree char *chances = NULL;
  guint64 table = 0;

  g_assert_true (g_regex_match_simple ("^([LURD]:264\\d\\.\\d[\t\n]){4}$", first.out, 0, 0));
  g_assert_null (strchr (first.err, '%'));
  g_assert_true (g_subprocess_wait_check (rival, NULL, NULL));
  table = identify_table ();

  again = tf_run_output ("hint " OPENING);
  chances = tf_run_output ("hint --judge coach " OPENING);
  review = tf_run ("review --judge solver game.2048", NULL);

  g_assert_cmpstr (again, ==, first.out);
  g_assert_true (g_regex_match_simple ("^([LURD]:0\\.869\\d[\t\n]){4}$", chances, 0, 0));
  tf_assert_contains (review.err, "Accuracy: 100.0%");
  tf_assert_contains (review.err, "Judged exactly");
  g_assert_cmpuint (identify_table (), ==, table);
}

static void
test_goal_out_of_reach (void)
{
  g_auto (TfRun) run = tf_run ("hint --judge coach --board '32 4/4 0'", NULL);

  g_assert_cmpstr (run.out, ==, "R:0.0000\tD:0.0000\n");
  g_assert_cmpstr (run.err, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/exact/programs-share-the-cache", test_programs_share_the_cache);
  g_test_add_func ("/exact/goal-out-of-reach", test_goal_out_of_reach);

  return g_test_run ();
}
