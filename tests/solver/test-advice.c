#include "tf-advice.h"
#include "tf-fixtures.h"

static void
test_levels (void)
{
  static const char *const ids[TF_N_LEVELS] = { "quick", "normal", "deep" };
  g_autoptr (GError) error = NULL;
  TfLevel parsed = TF_LEVEL_QUICK;

  for (TfLevel level = 0; level < TF_N_LEVELS; level++) {
    g_assert_true (tf_level_parse (ids[level], &parsed, NULL));
    g_assert_cmpint (parsed, ==, level);
  }

  g_assert_true (tf_level_parse ("NORMAL", &parsed, NULL));
  g_assert_cmpint (parsed, ==, TF_LEVEL_NORMAL);

  g_assert_false (tf_level_parse ("deeper", &parsed, &error));
  tf_assert_bad_value (error, "“deeper”");
  g_assert_cmpint (parsed, ==, TF_LEVEL_NORMAL);
}

static void
test_order (void)
{
  TfAdvice advice = { 0 };

  tf_advice_add (&advice, (TfRatedMove){ TF_LEFT, .outlook = 2 });
  tf_advice_add (&advice, (TfRatedMove){ TF_UP, .outlook = 3 });
  tf_advice_add (&advice, (TfRatedMove){ TF_DOWN, .outlook = 2 });

  g_assert_cmpuint (advice.count, ==, 3);
  g_assert_true (tf_advice_find (&advice, TF_UP) == &advice.moves[0]);
  g_assert_true (tf_advice_find (&advice, TF_LEFT) == &advice.moves[1]);
  g_assert_true (tf_advice_find (&advice, TF_DOWN) == &advice.moves[2]);
  g_assert_null (tf_advice_find (&advice, TF_RIGHT));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/advice/levels", test_levels);
  g_test_add_func ("/advice/order", test_order);

  return g_test_run ();
}
