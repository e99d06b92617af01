#include "tf-fixtures.h"
#include "tf-run.h"

#define HEADER "turn\tplayed\tbest\tloss\tgrade\tchance\treason"

enum {
  TURN,
  PLAYED,
  BEST,
  LOSS,
  GRADE,
  CHANCE,
  REASON
};

static void
test_solver_agrees_with_itself (void)
{
  g_autoptr (GPtrArray) rows = NULL;

  g_free (tf_run_output ("autoplay --seed 1 --stop-after 30 --save game.2048"));
  rows = tf_run_table ("review game.2048", HEADER);
  g_assert_cmpuint (rows->len, ==, 30);

  for (guint i = 0; i < rows->len; i++) {
    GStrv row = rows->pdata[i];

    g_assert_cmpuint (g_ascii_strtoull (row[TURN], NULL, 10), ==, i + 1);
    g_assert_cmpstr (row[PLAYED], ==, row[BEST]);
    g_assert_cmpstr (row[LOSS], ==, "0.000000");
    g_assert_true (g_str_equal (row[GRADE], "best") || g_str_equal (row[GRADE], "forced"));
  }
}

/* A push left ends the game whichever tile arrives. After a push up, the 128s can merge. */
static void
test_blunder (void)
{
  g_auto (TfRun) run = { 0 };

  g_free (tf_run_output ("play --moves L --save lost.2048"
                         " --board '0 32 64 512/16 128 8 16/128 64 256 32/256 16 512 64'"));
  run = tf_run ("review - < lost.2048", NULL);

  g_assert_true (g_str_has_prefix (run.out, HEADER "\n1\tL\tU\t"));
  g_assert_true (g_str_has_suffix (run.out, "\tblunder\t0.0000\trisks-loss\n"));
  g_assert_true (g_str_has_prefix (run.err, "Accuracy: "));
  tf_assert_contains (run.err, "You risked losing at once 1 time\n");
  tf_assert_contains (run.err, "Judged by the coach");
  tf_assert_contains (run.err, "Turning point: move 1 ");
}

/* The solver would recover from this move, and a person seldom does. */
static void
test_judges (void)
{
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GPtrArray) solvers = NULL;
  GStrv row = NULL;

  g_free (tf_run_output ("play --moves R --seed 1 --save game.2048"
                         " --board '32 8 8 2/128 64 16 0/256 8 0 0/512 0 0 2'"));
  tf_run_assert_same ("review game.2048", "review game.2048 --judge coach");

  rows = tf_run_table ("review game.2048", HEADER);
  row = rows->pdata[0];
  g_assert_cmpstr (row[GRADE], ==, "blunder");
  g_assert_cmpstr (row[REASON], ==, "leaves-corner");
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (row[LOSS], NULL), 0.25, 0.1);
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (row[CHANCE], NULL), 0.2, 0.1);

  solvers = tf_run_table ("review game.2048 --judge solver", HEADER);
  g_assert_cmpstr (((GStrv) solvers->pdata[0])[GRADE], ==, "good");
  g_assert_cmpstr (((GStrv) solvers->pdata[0])[CHANCE], ==, row[CHANCE]);
  g_assert_cmpstr (((GStrv) solvers->pdata[0])[REASON], ==, "-");
}

static void
test_no_coach (void)
{
  g_auto (TfRun) run = { 0 };

  g_free (tf_run_output (
      "play --moves L --save small.2048 --board '0 32 64/16 128 8/128 8 256/2 4 2/4 2 4'"));
  run = tf_run ("review small.2048 --judge coach", NULL);

  g_assert_true (g_str_has_suffix (run.out, "\tblunder\t-\trisks-loss\n"));
  tf_assert_contains (run.err, "has no coach");
}

static void
test_nothing_at_risk (void)
{
  g_auto (TfRun) run = { 0 };

  g_free (tf_run_output ("play --size 6x6 --seed 1 --moves LURD --save roomy.2048"));
  run = tf_run ("review roomy.2048", NULL);

  g_assert_true (g_str_has_suffix (run.out, "\t0.000000\tsafe\t-\t-\n"));
  g_assert_true (g_str_has_prefix (run.err, "Nothing was at risk in this game\n"));
}

static void
test_game_without_moves (void)
{
  g_autoptr (GPtrArray) rows = NULL;

  g_free (tf_run_output ("play --save new.2048"));
  rows = tf_run_table ("review new.2048", HEADER);
  g_assert_cmpuint (rows->len, ==, 0);
}

static void
test_errors (void)
{
  tf_run_assert_refused ("review", "No file given");
  tf_run_assert_refused ("review missing.2048", "missing.2048");
  tf_run_assert_refused ("review missing.2048 --level genius", "“genius”");
  tf_run_assert_refused ("review missing.2048 --judge umpire", "“umpire” is not a judge");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/review/solver-agrees-with-itself", test_solver_agrees_with_itself);
  g_test_add_func ("/review/blunder", test_blunder);
  g_test_add_func ("/review/judges", test_judges);
  g_test_add_func ("/review/no-coach", test_no_coach);
  g_test_add_func ("/review/nothing-at-risk", test_nothing_at_risk);
  g_test_add_func ("/review/game-without-moves", test_game_without_moves);
  g_test_add_func ("/review/errors", test_errors);

  return g_test_run ();
}
