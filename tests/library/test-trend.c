#include "tf-chance.h"
#include "tf-trend.h"

static TfTrend
fit (const double *values, guint count)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (TfSample));

  for (guint i = 0; i < count; i++)
    g_array_append_vals (samples, &(TfSample){ i, values[i] }, 1);

  return tf_trend_fit (samples);
}

static void
assert_trend (TfTrend trend, TfTrendDirection direction, double first, double last)
{
  g_assert_cmpint (trend.direction, ==, direction);
  g_assert_cmpfloat_with_epsilon (trend.first, first, 1e-9);
  g_assert_cmpfloat_with_epsilon (trend.last, last, 1e-9);
}

static void
test_lines (void)
{
  assert_trend (fit ((double[]){ 10, 21, 28, 41, 50 }, 5), TF_TREND_RISING, 10, 50);
  assert_trend (fit ((double[]){ 50, 41, 28, 21, 10 }, 5), TF_TREND_FALLING, 50, 10);
  assert_trend (fit ((double[]){ 0.7, 0.7, 0.7, 0.7, 0.7 }, 5), TF_TREND_STEADY, 0.7, 0.7);
  assert_trend (fit ((double[]){ 10, 50, 10, 50, 30 }, 5), TF_TREND_STEADY, 30, 30);
  g_assert_cmpint (fit ((double[]){ 1, 2, 3, 4 }, 4).direction, ==, TF_TREND_UNKNOWN);
}

static void
test_no_score_below_the_worst (void)
{
  assert_trend (fit ((double[]){ 0, 1, 4, 9, 16, 25, 36 }, 7), TF_TREND_RISING, 0, 31);
}

static void
test_chance_is_seldom_a_trend (void)
{
  TfChance chance = { 1 };
  guint trends = 0;

  for (guint round = 0; round < 2000; round++) {
    const guint count = 5 + round % 40;
    double values[45];

    for (guint i = 0; i < count; i++)
      values[i] = (double) (tf_chance_next (&chance) % 1000);
    trends += fit (values, count).direction != TF_TREND_STEADY;
  }

  g_assert_cmpuint (trends, >, 60);
  g_assert_cmpuint (trends, <, 140);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trend/lines", test_lines);
  g_test_add_func ("/trend/no-score-below-the-worst", test_no_score_below_the_worst);
  g_test_add_func ("/trend/chance-is-seldom-a-trend", test_chance_is_seldom_a_trend);
  return g_test_run ();
}
