#include "tf-fixtures.h"
#include "tf-run.h"

#define HEADER "seed\tmoves\tscore\ttile\tcpu_ms"
#define SIX_GAMES "autoplay --games 6 --seed 41 --size 2x3 --level quick"

enum {
  SEED,
  MOVES,
  SCORE,
  TILE,
  CPU_MS
};

static void
test_threads_change_nothing (void)
{
  g_autoptr (GPtrArray) alone = tf_run_table (SIX_GAMES " --threads 1", HEADER);
  g_autoptr (GPtrArray) together = tf_run_table (SIX_GAMES " --threads 4", HEADER);

  g_assert_cmpuint (alone->len, ==, 6);
  g_assert_cmpuint (together->len, ==, 6);

  for (guint i = 0; i < alone->len; i++) {
    GStrv row = alone->pdata[i];
    GStrv other = together->pdata[i];

    g_assert_cmpuint (g_ascii_strtoull (row[SEED], NULL, 10), ==, 41 + i);
    for (guint column = SEED; column < CPU_MS; column++)
      g_assert_cmpstr (row[column], ==, other[column]);
  }
}

static void
test_saves_the_best_game (void)
{
  g_autoptr (GPtrArray) games = tf_run_table (SIX_GAMES " --save best.2048", HEADER);
  g_autoptr (GPtrArray) turns = tf_run_table ("play best.2048", TF_PLAY_HEADER);
  GStrv end = turns->pdata[turns->len - 1];
  guint64 best = 0;

  for (guint i = 0; i < games->len; i++)
    best = MAX (best, g_ascii_strtoull (((GStrv) games->pdata[i])[SCORE], NULL, 10));

  g_assert_cmpuint (g_ascii_strtoull (end[3], NULL, 10), ==, best);
  g_assert_cmpstr (end[5], ==, "1");
}

/* The first move can only merge the pair, so every game scores the same. */
static void
test_summary (void)
{
  g_auto (TfRun) run = tf_run ("autoplay --games 3 --board '64 64/8 16' --stop-after 1", NULL);

  tf_assert_contains (run.out, "\t1\t128\t128\t");
  tf_assert_contains (run.err, "Mean score: 128\nStandard error: 0\nReached 128: 100.0%\n");
  g_assert_null (strchr (run.err, '\r'));
}

static void
test_errors (void)
{
  tf_run_assert_refused ("autoplay --games 0", "--games takes a whole number");
  tf_run_assert_refused ("autoplay --threads -1", "--threads takes a whole number");
  tf_run_assert_refused ("autoplay --stop-after soon", "--stop-after takes a whole number");
  tf_run_assert_refused ("autoplay --size 1x9", "“1x9” is not a size");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/autoplay/threads-change-nothing", test_threads_change_nothing);
  g_test_add_func ("/autoplay/saves-the-best-game", test_saves_the_best_game);
  g_test_add_func ("/autoplay/summary", test_summary);
  g_test_add_func ("/autoplay/errors", test_errors);

  return g_test_run ();
}
