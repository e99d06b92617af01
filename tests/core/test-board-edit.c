#include "tf-board-edit.h"
#include "tf-fixtures.h"

static void
test_reshaping (void)
{
  const TfBoard board = tf_fixture_board ("2 4 8/16 32 0");
  const TfBoard turned = tf_board_turn (&board);
  const TfBoard mirrored = tf_board_mirror (&board);
  const TfBoard resized = tf_board_resize (&board, (TfSize){ 3, 2 });

  tf_assert_board (&turned, "16 2/32 4/0 8");
  tf_assert_board (&mirrored, "8 4 2/0 32 16");
  tf_assert_board (&resized, "2 4/16 32/0 0");
}

static gboolean
is_like (const char *text)
{
  const TfBoard board = tf_fixture_board ("2 4 8/16 32 0");
  const TfBoard other = tf_fixture_board (text);

  return tf_board_is_like (&board, &other);
}

static void
test_likeness (void)
{
  g_assert_true (is_like ("2 4 8/16 32 0"));
  g_assert_true (is_like ("0 32 16/8 4 2"));
  g_assert_true (is_like ("2 16/4 32/8 0"));
  g_assert_true (is_like ("8 0/4 32/2 16"));
  g_assert_false (is_like ("4 2 8/16 32 0"));
  g_assert_false (is_like ("2 4/8 16/32 0"));
}

static void
test_steps (void)
{
  static const guint from_1[] = { [TF_LEFT] = 0, [TF_UP] = 1, [TF_RIGHT] = 2, [TF_DOWN] = 4 };
  static const guint from_3[] = { [TF_LEFT] = 3, [TF_UP] = 0, [TF_RIGHT] = 4, [TF_DOWN] = 3 };

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    g_assert_cmpuint (tf_size_step ((TfSize){ 2, 3 }, 1, direction), ==, from_1[direction]);
    g_assert_cmpuint (tf_size_step ((TfSize){ 2, 3 }, 3, direction), ==, from_3[direction]);
  }
}

static guint64
read_digits (const char *digits)
{
  TfRank rank = 0;

  g_assert_true (tf_rank_from_digits (digits, &rank));
  return tf_rank_value (rank);
}

static void
test_digits (void)
{
  TfRank unused = 0;

  for (TfRank rank = 0; rank <= TF_MAX_TYPED_RANK; rank++) {
    g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, tf_rank_value (rank));

    g_assert_cmpuint (read_digits (digits), ==, tf_rank_value (rank));
  }

  g_assert_cmpuint (read_digits ("1"), ==, 16);
  g_assert_cmpuint (read_digits ("10"), ==, 1024);
  g_assert_cmpuint (read_digits ("42"), ==, 2);
  g_assert_cmpuint (read_digits ("420"), ==, 2048);
  g_assert_cmpuint (read_digits ("164"), ==, 4);
  g_assert_cmpuint (read_digits ("640"), ==, 0);
  g_assert_cmpuint (read_digits ("78"), ==, 8);
  g_assert_false (tf_rank_from_digits ("7", &unused));
  g_assert_false (tf_rank_from_digits ("29", &unused));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board-edit/reshaping", test_reshaping);
  g_test_add_func ("/board-edit/likeness", test_likeness);
  g_test_add_func ("/board-edit/steps", test_steps);
  g_test_add_func ("/board-edit/digits", test_digits);

  return g_test_run ();
}
