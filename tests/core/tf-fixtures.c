#include "tf-fixtures.h"

#include "tf-error.h"

void
tf_assert_same_position (const TfPosition *actual, const TfPosition *expected)
{
  g_assert_cmpuint (actual->turn, ==, expected->turn);
  g_assert_cmpuint (actual->score, ==, expected->score);
  g_assert_cmpuint (actual->play_ms, ==, expected->play_ms);
  g_assert_cmpmem (&actual->board, sizeof (TfBoard), &expected->board, sizeof (TfBoard));
}

void
tf_assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” does not contain “%s”", text, part);
}

void
tf_assert_bad_value (const GError *error, const char *part_of_message)
{
  g_assert_error (error, TF_ERROR, TF_ERROR_BAD_VALUE);
  tf_assert_contains (error->message, part_of_message);
}

TfBoard
tf_fixture_board (const char *text)
{
  g_autoptr (GError) error = NULL;
  TfBoard board = { 0 };

  tf_board_parse (text, &board, &error);
  g_assert_no_error (error);
  return board;
}

TfRecord *
tf_fixture_record (const TfRules *rules, const char *board, guint64 seed)
{
  const TfBoard first = tf_fixture_board (board);

  return tf_record_new (rules, seed, &first, 0, TF_ORIGIN_TYPED);
}

static guint8
random_side (TfChance *chance)
{
  return (guint8) (TF_MIN_SIDE + tf_chance_below (chance, TF_MAX_SIDE - TF_MIN_SIDE + 1));
}

TfSize
tf_fixture_random_size (TfChance *chance)
{
  const guint8 rows = random_side (chance);

  return (TfSize){ rows, random_side (chance) };
}

void
tf_fixture_play_until (TfRecord *record, guint turn, TfChance *chance)
{
  const TfPosition *position = tf_record_get_position (record);

  while (position->turn < turn && !tf_board_is_over (&position->board)) {
    const TfDirection direction = tf_chance_below (chance, TF_N_DIRECTIONS);

    tf_record_push (record, direction, tf_chance_below (chance, 1000));
  }
}
