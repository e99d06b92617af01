#include "tf-loader.h"
#include "tf-shape.h"
#include "tf-tuples.h"

#include <math.h>

static guint
turn_cell (guint cell, guint symmetry)
{
  const guint row = symmetry & 1 ? 3 - cell / 4 : cell / 4;
  const guint column = symmetry & 2 ? 3 - cell % 4 : cell % 4;

  return symmetry & 4 ? column * 4 + row : row * 4 + column;
}

static guint32
read_tuple (const TfTuple *tuple, TfPacked board, guint symmetry)
{
  guint32 number = 0;

  for (guint i = 0; i < tuple->n_cells; i++) {
    const TfRank rank = tf_packed_rank (board, turn_cell (tuple->cells[i], symmetry));

    number *= tuple->highest - tuple->lowest + 1;
    number += CLAMP (rank, tuple->lowest, tuple->highest) - tuple->lowest;
  }

  return number;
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
  const gsize size = tf_shape_count_features (shape) * sizeof (guint32);
  TfChance chance = { 1 };

  for (guint round = 0; round < 1000; round++) {
    const TfPacked board = round == 0 ? G_MAXUINT64 : tf_chance_next (&chance);
    TfFeatures found;
    TfFeatures expected;
    guint32 table = 0;

    for (guint i = 0; i < shape->n_tuples; i++) {
      for (guint symmetry = 0; symmetry < TF_N_SYMMETRIES; symmetry++)
        expected.places[i * TF_N_SYMMETRIES + symmetry] =
            table + read_tuple (&shape->tuples[i], board, symmetry);
      table += tf_tuple_count_fillings (&shape->tuples[i], shape->tuples[i].n_cells);
    }

    shape->find_features (&found, board);
    qsort (found.places, tf_shape_count_features (shape), sizeof (guint32), compare_places);
    qsort (expected.places, tf_shape_count_features (shape), sizeof (guint32), compare_places);
    g_assert_cmpmem (&found, size, &expected, size);
    g_assert_cmpuint (table, ==, tf_shape_count_weights (shape));
  }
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
  g_test_add_func ("/tuples/risk", test_risk);

  return g_test_run ();
}
