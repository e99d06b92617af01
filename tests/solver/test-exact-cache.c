/* Tables as files, and the cache. Each test has an empty cache folder. */

#include "tf-exact.h"
#include "tf-fixtures.h"
#include "tf-opening.h"
#include "tf-review.h"

/* The smallest board whose table is cached. */
#define CACHED ((TfSize){ 2, 4 })
#define CACHED_NAME "twofold/2x4-classic.table"

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}

static void
write_file (const char *name, const char *contents, gsize size)
{
  g_autofree char *path = build_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, contents, (gssize) size, G_FILE_SET_CONTENTS_NONE,
                                           0600, NULL));
}

static gboolean
opens (const TfSmallGame *game, const char *name)
{
  g_autofree char *path = build_path (name);
  g_autoptr (TfTable) table = tf_table_open (game, path);

  return table != NULL;
}

static void
test_file_is_checked (void)
{
  g_autoptr (TfSmallGame) game = tf_small_game_new (TF_CLASSIC, (TfSize){ 2, 3 });
  g_autoptr (TfTable) table = tf_table_build (game, NULL, NULL);
  g_autofree char *path = build_path ("table");
  g_autofree char *bytes = NULL;
  gsize size = 0;

  g_assert_false (opens (game, "table"));
  g_assert_true (tf_table_save (table, path, NULL));
  g_assert_true (opens (game, "table"));
  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));

  for (gsize back = 1; back <= size; back += 211) {
    bytes[size - back] ^= 0x10;
    write_file ("table", bytes, size);
    g_assert_false (opens (game, "table"));
    bytes[size - back] ^= 0x10;

    write_file ("table", bytes, size - back);
    g_assert_false (opens (game, "table"));
  }

  write_file ("table", bytes, size + 1);
  g_assert_false (opens (game, "table"));
  write_file ("table", bytes, 0);
  g_assert_false (opens (game, "table"));
}

static void
test_other_rules_outdate_a_file (void)
{
  g_autoptr (TfSmallGame) game = tf_small_game_new (TF_CLASSIC, (TfSize){ 2, 2 });
  g_autoptr (TfTable) table = tf_table_build (game, NULL, NULL);
  g_autofree char *path = build_path ("table");
  TfRules changed[] = { *TF_CLASSIC, *TF_CLASSIC, *TF_CLASSIC };

  changed[0].four_percent++;
  changed[1].scoring = TF_SCORING_HIGHEST_TILE;
  changed[2].starting_tiles++;
  g_assert_true (tf_table_save (table, path, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (changed); i++) {
    g_autoptr (TfSmallGame) other = tf_small_game_new (&changed[i], (TfSize){ 2, 2 });

    g_assert_false (opens (other, "table"));
  }
}

static gboolean
give_up_half_way (double fraction, double *last)
{
  g_assert_cmpfloat (fraction, >=, *last);
  *last = fraction;
  return fraction < 0.5;
}

static void
test_building_can_be_given_up (void)
{
  g_autoptr (TfSmallGame) game = tf_small_game_new (TF_CLASSIC, (TfSize){ 2, 3 });
  double last = 0;

  g_assert_null (tf_table_build (game, (TfPatienceFunc) give_up_half_way, &last));
  g_assert_cmpfloat (last, <, 0.6);
}

static void
test_tiny_tables_need_no_cache (void)
{
  g_autofree char *folder = build_path ("twofold");

  g_assert_false (tf_exact_is_awaited (TF_EDGE_FEED, (TfSize){ 3, 2 }));
  g_assert_nonnull (tf_exact_find (TF_EDGE_FEED, (TfSize){ 3, 2 }));
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

static void
assert_published_values (TfSize size)
{
  g_autoptr (TfSolver) solver = tf_solver_new ();
  TfWorth worth;

  tf_solver_prepare (solver, TF_CLASSIC, size, NULL);
  worth = tf_opening_rate (solver, size);
  g_assert_cmpfloat_with_epsilon (worth.score, 2641.87, 0.005);
  g_assert_cmpfloat_with_epsilon (worth.chance, 0.8698, 0.00005);
}

/* A whole game of seven cells lies ahead of it, and the table knows nothing of that. */
static void
assert_stray_board_is_estimated (void)
{
  const TfBoard board = tf_fixture_board ("4096 0 0 0/0 0 0 2");
  g_autoptr (TfSolver) solver = tf_solver_new ();
  TfAdvice advice;

  tf_solver_prepare (solver, TF_CLASSIC, board.size, NULL);
  advice = tf_solver_advise (solver, TF_CLASSIC, &board, TF_LEVEL_QUICK);
  g_assert_cmpint (advice.basis, ==, TF_BASIS_ESTIMATE);
  g_assert_cmpuint (advice.count, ==, TF_N_DIRECTIONS);
}

static gboolean
give_up (double fraction, gpointer unused)
{
  return FALSE;
}

static void
test_damaged_cache_is_rebuilt (void)
{
  g_autoptr (TfSmallGame) game = tf_small_game_new (TF_CLASSIC, CACHED);
  g_autoptr (TfRecord) record = tf_record_new_dealt (TF_CLASSIC, CACHED, 1);
  g_autofree char *leftover = build_path (CACHED_NAME ".A1B2C3");
  g_autoptr (TfReview) review = NULL;
  TfChance chance = tf_chance_for_turn (1, 0);

  write_file (CACHED_NAME, "rubbish", 7);
  write_file (CACHED_NAME ".A1B2C3", "rubbish", 7);
  g_assert_null (tf_exact_find (TF_CLASSIC, CACHED));

  tf_exact_await (TF_CLASSIC, CACHED, give_up, NULL, NULL);
  g_assert_true (tf_exact_is_awaited (TF_CLASSIC, CACHED));

  /* One that leaves does not stop the work for another. */
  tf_fixture_play_until (record, G_MAXUINT, &chance);
  review = tf_review_start (record, TF_REVIEW_LEVEL);
  tf_exact_await (TF_CLASSIC, CACHED, give_up, NULL, NULL);
  g_assert_cmpuint (tf_review_wait (review), ==, tf_record_get_length (record));
  g_assert_cmpint (tf_review_get_judge (review).ground, ==, TF_GROUND_EXACT);
  g_assert_null (tf_review_get_warning (review));

  assert_published_values (CACHED);
  assert_published_values ((TfSize){ 4, 2 });
  assert_stray_board_is_estimated ();
  g_assert_true (opens (game, CACHED_NAME));
  g_assert_false (g_file_test (leftover, G_FILE_TEST_EXISTS));
}

static void
test_unwritable_cache (void)
{
  g_autoptr (GError) warning = NULL;

  write_file ("twofold", "", 0);
  tf_exact_await (TF_CLASSIC, CACHED, NULL, NULL, &warning);

  g_assert_nonnull (warning);
  tf_assert_contains (warning->message, "solved again");
  tf_assert_contains (warning->message, CACHED_NAME);
  assert_published_values (CACHED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/exact-cache/file-is-checked", test_file_is_checked);
  g_test_add_func ("/exact-cache/other-rules-outdate-a-file", test_other_rules_outdate_a_file);
  g_test_add_func ("/exact-cache/building-can-be-given-up", test_building_can_be_given_up);
  g_test_add_func ("/exact-cache/tiny-tables-need-none", test_tiny_tables_need_no_cache);
  g_test_add_func ("/exact-cache/damaged", test_damaged_cache_is_rebuilt);
  g_test_add_func ("/exact-cache/unwritable", test_unwritable_cache);

  return g_test_run ();
}
