#include "tf-loader.h"
#include "tf-strangers.h"
#include "tf-tuples.h"

#include <math.h>

static guint32
read_tuple (const TfTuple *tuple, const TfBoard *board, TfTurning turning)
{
  const TfBoard turned = tf_fixture_turn (board, turning);
  guint32 number = 0;

  for (guint i = 0; i < tuple->n_cells; i++) {
    number *= tuple->highest - tuple->lowest + 1;
    number += CLAMP (turned.cells[tuple->cells[i]], tuple->lowest, tuple->highest) - tuple->lowest;
  }

  return number;
}

static guint
find_stage (const TfBoard *board)
{
  const guint highest = tf_board_highest (board);
  guint64 sum = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++)
    sum += tf_rank_value (board->cells[cell]);

  return highest * TF_STAGES_PER_RANK + MIN ((guint) (8 * sum >> highest), TF_STAGES_PER_RANK - 1);
}

static TfFeatures
read_plainly (const TfShape *shape, const TfBoard *board)
{
  const TfTupleSet *set = shape->set;
  TfFeatures features = { 0 };
  guint count = 0;
  guint32 table = 0;

  for (guint i = 0; i < set->count; i++) {
    for (guint turning = 0; turning < tf_tuple_set_count_turnings (set, i); turning++)
      features.places[count++] = table + read_tuple (&set->tuples[i], board, turning);
    table += tf_tuple_count_fillings (&set->tuples[i], set->tuples[i].n_cells);
  }

  if (set->staged) {
    features.places[count++] = table + find_stage (board);
    table += TF_N_STAGES;
  }

  g_assert_cmpuint (count, ==, tf_shape_count_features (shape));
  g_assert_cmpuint (table, ==, tf_shape_count_weights (shape));
  return features;
}

static int
compare_places (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (guint32));
}

/* The vector code against a plain reading of the table of tuples. */
static void
check_shape (const TfShape *shape)
{
  TfChance chance = { 1 };

  g_assert_cmpuint (tf_shape_count_features (shape), <=, TF_MAX_FEATURES);

  for (guint round = 0; round < 300; round++) {
    TfBoard board = { shape->set->size };
    TfFeatures found = { 0 };
    TfFeatures expected;

    for (guint cell = 0; cell < tf_size_cells (board.size); cell++)
      board.cells[cell] =
          round == 0 ? TF_SQUARE_MAX_RANK : tf_chance_below (&chance, TF_SQUARE_MAX_RANK + 1);

    shape->find_features (&found, tf_fixture_pack (&board));
    expected = read_plainly (shape, &board);
    qsort (found.places, TF_MAX_FEATURES, sizeof (guint32), compare_places);
    qsort (expected.places, TF_MAX_FEATURES, sizeof (guint32), compare_places);
    g_assert_cmpmem (&found, sizeof found, &expected, sizeof expected);
  }
}

static void
test_features (void)
{
  for (guint i = 0; i < TF_N_NETWORKS; i++)
    check_shape (tf_network_sources[i].shape);
}

static void
test_risk (void)
{
  for (int safety = -10; safety <= 10; safety++)
    g_assert_cmpfloat_with_epsilon (tf_risk_from_safety ((float) safety), 1 / (1 + exp (safety)),
                                    0.002);

  g_assert_cmpfloat (tf_risk_from_safety (-1000), ==, 1);
  g_assert_cmpfloat (tf_risk_from_safety (1000), >, 0);
  g_assert_cmpfloat (tf_risk_from_safety (1000), <, 1e-12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tuples/features", test_features);
  g_test_add_func ("/tuples/risk", test_risk);

  return g_test_run ();
}
