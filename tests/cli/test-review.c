#include "tf-fixtures.h"
#include "tf-run.h"

#define HEADER "turn\tplayed\tbest\tloss\tgrade"

enum {
  TURN,
  PLAYED,
  BEST,
  LOSS,
  GRADE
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
  g_assert_true (g_str_has_suffix (run.out, "\tblunder\n"));
  tf_assert_contains (run.err, "Turning point: move 1 ");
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
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/review/solver-agrees-with-itself", test_solver_agrees_with_itself);
  g_test_add_func ("/review/blunder", test_blunder);
  g_test_add_func ("/review/game-without-moves", test_game_without_moves);
  g_test_add_func ("/review/errors", test_errors);

  return g_test_run ();
}
