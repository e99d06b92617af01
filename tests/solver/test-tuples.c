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

static guint
find_stage (TfStaging staging, const TfBoard *board)
{
  const guint highest = tf_board_highest (board);
  guint sum = 0;
  guint n_greatest = 0;

  for (guint cell = 0; cell < tf_size_cells (board->size); cell++) {
    sum += tf_rank_value (board->cells[cell]);
    n_greatest += board->cells[cell] == TF_SQUARE_MAX_RANK;
  }

  if (staging == TF_STAGING_BY_SUM)
    return MIN (sum - 16384 * n_greatest, 65535) / TF_SUM_PER_STAGE;

  return highest * TF_STAGES_PER_RANK + MIN (8 * sum >> highest, TF_STAGES_PER_RANK - 1);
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
  qsort (features.places, TF_MAX_FEATURES, sizeof (guint32), compare_places);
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

  if (set->staging != TF_STAGING_NONE)
    expected.places[count++] = table + find_stage (set->staging, board);

  g_assert_cmpuint (count, ==, tf_shape_count_features (shape));
  g_assert_cmpuint (table + tf_staging_count_stages (set->staging), ==,
                    tf_shape_count_weights (shape));
  qsort (expected.places, TF_MAX_FEATURES, sizeof (guint32), compare_places);
  return memcmp (&found, &expected, sizeof found) == 0;
}

static TfBoard
draw_board (TfSize size, TfChance *chance)
{
  TfBoard board = { size };

  for (guint cell = 0; cell < tf_size_cells (size); cell++)
    board.cells[cell] = tf_chance_below (chance, TF_SQUARE_MAX_RANK + 1);

  return board;
}

static void
check_shape (const TfShape *shape)
{
  TfChance chance = { 1 };

  g_assert_cmpuint (tf_shape_count_features (shape), <=, TF_MAX_FEATURES);

  for (guint round = 0; round < 300; round++) {
    TfBoard board = draw_board (shape->set->size, &chance);
    TfTurning home = TF_TURNING_NONE;

    if (round == 0)
      memset (board.cells, TF_SQUARE_MAX_RANK, tf_size_cells (board.size));

    while (home < TF_N_TURNINGS && !reads_as (shape, &board, home))
      home++;

    g_assert_cmpuint (home, <, TF_N_TURNINGS);
  }
}

static void
test_home (void)
{
  const TfBoard chain = tf_fixture_board ("512 1024 2048 4096/256 128 4 0/8 4 2 0/0 0 0 2");
  TfChance chance = { 1 };

  g_assert_true (reads_as (&tf_solver_shape, &chain, TF_TURNING_NONE));
  g_assert_false (reads_as (&tf_solver_shape, &chain, TF_TURNING_TRANSPOSE));

  /* No corner may seem better than another, even where the tiles leave the home in doubt. */
  for (guint round = 0; round < 300; round++) {
    const TfBoard board = draw_board (chain.size, &chance);
    const TfBoard turned = tf_fixture_turn (&board, round % TF_N_TURNINGS);
    const TfFeatures features = find_sorted_features (&tf_solver_shape, &board);
    const TfFeatures turned_features = find_sorted_features (&tf_solver_shape, &turned);

    g_assert_cmpmem (&features, sizeof features, &turned_features, sizeof turned_features);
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
  g_test_add_func ("/tuples/home", test_home);
  g_test_add_func ("/tuples/risk", test_risk);

  return g_test_run ();
}
