#include "tf-fixtures.h"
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

static int
compare_places (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (guint32));
}

static TfFeatures
find_sorted_features (const TfShape *shape, const TfBoard *board)
{
  TfFeatures features = { 0 };

  shape->find_features (&features, tf_fixture_pack (board));
  qsort (features.places, tf_shape_count_features (shape), sizeof (guint32), compare_places);
  return features;
}

/* Whether the vector code agrees with a plain reading of the table of tuples, given the home. */
static gboolean
reads_as (const TfShape *shape, const TfBoard *board, TfTurning home)
{
  const TfTupleSet *set = shape->set;
  const TfFeatures found = find_sorted_features (shape, board);
  TfFeatures expected = { 0 };
  guint count = 0;
  guint32 table = 0;

  for (guint i = 0; i < set->count; i++) {
    const TfReading reading = tf_tuple_set_get_reading (set, i);

    for (guint turning = 0; turning < tf_reading_count_turnings (reading, set->size); turning++)
      expected.places[count++] =
          table + read_tuple (&set->tuples[i], board, reading == TF_READING_HOME ? home : turning);
    table += tf_tuple_count_fillings (&set->tuples[i], set->tuples[i].n_cells);
  }

  g_assert_cmpuint (table, ==, tf_shape_count_weights (shape));
  qsort (expected.places, count, sizeof (guint32), compare_places);
  return memcmp (&found, &expected, sizeof found) == 0;
}

static void
check_shape (const TfShape *shape)
{
  const TfSize size = shape->set->size;
  const guint n_turnings = tf_reading_count_turnings (TF_READING_ALL, size);
  const guint n_alike = shape->set->special == TF_READING_FACING ? 2 : n_turnings;
  TfChance chance = { 1 };

  /* The learner adds weights up four at a time. */
  g_assert_cmpuint (tf_shape_count_features (shape) % 4, ==, 0);
  g_assert_cmpuint (tf_shape_count_features (shape), <=, TF_MAX_FEATURES);

  for (guint round = 0; round < 200; round++) {
    TfBoard board = { size };
    TfBoard turned;
    TfFeatures features;
    TfFeatures same;
    guint home = 0;

    /* Boards of small tiles leave the home to the tie. */
    for (guint cell = 0; cell < tf_size_cells (size); cell++)
      board.cells[cell] = tf_chance_below (&chance, round % 2 ? TF_SQUARE_MAX_RANK + 1 : 4);

    while (home < n_turnings && !reads_as (shape, &board, home))
      home++;

    g_assert_cmpuint (home, <, n_turnings);
    turned = tf_fixture_turn (&board, tf_chance_below (&chance, n_alike));
    features = find_sorted_features (shape, &board);
    same = find_sorted_features (shape, &turned);
    g_assert_cmpmem (&features, sizeof features, &same, sizeof same);
  }
}

static void
test_home (void)
{
  const TfBoard board = tf_fixture_board ("2 0 0 4096/4 2 0 8192/8 32 512 2048/2 16 256 1024");

  g_assert_true (reads_as (&tf_solver_shape, &board,
                           TF_TURNING_MIRROR | TF_TURNING_FLIP | TF_TURNING_TRANSPOSE));
}

static void
test_features (void)
{
  for (guint i = 0; i < TF_N_SOURCES; i++)
    check_shape (tf_sources[i].shape);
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
  g_test_add_func ("/tuples/home", test_home);
  g_test_add_func ("/tuples/risk", test_risk);

  return g_test_run ();
}
