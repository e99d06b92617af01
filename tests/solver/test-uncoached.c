#include "tf-fixtures.h"
#include "tf-uncoached.h"

/* Right takes the 512 from its corner, down lifts the 64 from the home row, and up is harmless. */
#define BOARD "512 64 32 0 0/16 4 0 0 0/8 0 0 2 0"

/* The solver likes right best, and then down. */
static TfAdvice
order (TfBasis basis, float survival_down, float survival_up)
{
  const TfBoard board = tf_fixture_board (BOARD);
  TfAdvice advice = { .basis = basis };

  tf_advice_add (&advice, (TfRatedMove){ .direction = TF_RIGHT, .survival = 1, .outlook = 100 });
  tf_advice_add (&advice,
                 (TfRatedMove){ .direction = TF_DOWN, .survival = survival_down, .outlook = 95 });
  tf_advice_add (&advice,
                 (TfRatedMove){ .direction = TF_UP, .survival = survival_up, .outlook = 90 });
  tf_uncoached_order (TF_CLASSIC, &board, &advice);
  return advice;
}

static void
test_keeps_habits (void)
{
  const TfAdvice hint = order (TF_BASIS_ESTIMATE, 1, 0.995F);

  g_assert_cmpint (hint.moves[0].direction, ==, TF_UP);
  for (guint i = 1; i < hint.count; i++) {
    g_assert_false (hint.moves[i].fine);
    g_assert_cmpfloat (hint.moves[i].outlook, <, hint.moves[0].outlook);
  }
}

static void
test_danger_overrules (void)
{
  g_assert_cmpint (order (TF_BASIS_ESTIMATE, 1, 0.95F).moves[0].direction, ==, TF_DOWN);
  g_assert_cmpint (order (TF_BASIS_ESTIMATE, 0.95F, 0.95F).moves[0].direction, ==, TF_RIGHT);
}

static void
test_leaves_true_values (void)
{
  g_assert_cmpint (order (TF_BASIS_EXACT, 1, 1).moves[0].direction, ==, TF_RIGHT);
  g_assert_cmpint (order (TF_BASIS_NETWORK, 1, 1).moves[0].direction, ==, TF_RIGHT);
}

static void
test_marks_equals (void)
{
  const TfBoard board = tf_fixture_board (BOARD);
  TfAdvice hint = { .basis = TF_BASIS_ESTIMATE };

  tf_advice_add (&hint, (TfRatedMove){ .direction = TF_LEFT, .survival = 1, .outlook = 100 });
  tf_advice_add (&hint, (TfRatedMove){ .direction = TF_UP, .survival = 1, .outlook = 99.9 });
  tf_advice_add (&hint, (TfRatedMove){ .direction = TF_RIGHT, .survival = 1, .outlook = 99.95 });
  tf_uncoached_order (TF_CLASSIC, &board, &hint);

  g_assert_true (tf_advice_find (&hint, TF_LEFT)->fine);
  g_assert_true (tf_advice_find (&hint, TF_UP)->fine);
  g_assert_false (tf_advice_find (&hint, TF_RIGHT)->fine);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/uncoached/keeps-habits", test_keeps_habits);
  g_test_add_func ("/uncoached/danger-overrules", test_danger_overrules);
  g_test_add_func ("/uncoached/leaves-true-values", test_leaves_true_values);
  g_test_add_func ("/uncoached/marks-equals", test_marks_equals);

  return g_test_run ();
}
