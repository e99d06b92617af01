#include "tf-fixtures.h"
#include "tf-loader.h"
#include "tf-network.h"
#include "tf-weights.h"

static float
evaluate (const TfEvaluator *network, const char *text)
{
  const TfBoard board = tf_fixture_board (text);
  TfPacked packed;

  g_assert_true (tf_packed_from_board (&board, &packed));
  return network->risk (network, packed);
}

static void
test_shipped (void)
{
  const TfEvaluator *network = tf_network_source_load (
      tf_network_source_find (TF_CLASSIC, TF_DEFAULT_SIZE, TF_NO_GOAL), NULL);
  const float tidy = evaluate (network, "4096 2048 1024 512/32 64 128 256/8 4 0 0/2 0 0 0");
  const float turned = evaluate (network, "2 8 32 4096/0 4 64 2048/0 0 128 1024/0 0 256 512");
  const float strewn = evaluate (network, "2 512 4 128/256 8 4096 64/32 2048 0 0/1024 0 0 0");

  g_assert_cmpfloat (tidy, ==, turned);
  g_assert_cmpfloat (2 * tidy, <, strewn);
}

static void
test_every_source (void)
{
  gsize size = 0;

  for (const TfNetworkSource *source = tf_network_sources;
       source < tf_network_sources + TF_N_NETWORKS; source++) {
    const TfEvaluator *evaluator = tf_network_source_load (source, NULL);

    g_assert_nonnull (evaluator);
    g_assert_true (tf_network_source_load (source, NULL) == evaluator);
    g_assert_true (
        tf_network_source_find (source->rules, source->shape->set->size, source->last_goal)
        == source);
    size += tf_weights_file_size (source->shape);
  }

  g_assert_cmpuint (size, <, 32000000);
  g_assert_true (tf_network_source_find (TF_EVEN_ODDS, (TfSize){ 4, 3 }, TF_NO_GOAL)
                 == tf_network_source_find (TF_CLASSIC, (TfSize){ 3, 4 }, TF_NO_GOAL));
  g_assert_null (tf_network_source_find (TF_EDGE_FEED, (TfSize){ 3, 4 }, TF_NO_GOAL));
  g_assert_null (tf_network_source_find (TF_CLASSIC, (TfSize){ 4, 5 }, TF_NO_GOAL));
}

static GBytes *
encode_all_as (float weight)
{
  const gsize count = tf_shape_count_weights (&tf_solver_shape);
  g_autofree float *weights = g_new (float, count);

  for (gsize i = 0; i < count; i++)
    weights[i] = weight;

  return tf_weights_encode (&tf_solver_shape, weights);
}

static TfNetwork *
open_bytes (const char *bytes, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "test.weights", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (
      g_file_set_contents_full (path, bytes, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return tf_network_open (&tf_solver_shape, NULL, path, error);
}

static void
test_round_trip (void)
{
  g_autoptr (GBytes) file = encode_all_as (-1.F / 64);
  g_autoptr (TfNetwork) network =
      open_bytes (g_bytes_get_data (file, NULL), g_bytes_get_size (file), NULL);

  g_assert_cmpfloat (
      evaluate (tf_network_as_evaluator (network), "2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0"), ==,
      tf_risk_from_safety (-1.F / 64 * (float) tf_shape_count_features (&tf_solver_shape)));
}

static void
test_base (void)
{
  const float n_features = (float) tf_shape_count_features (&tf_solver_shape);
  g_autoptr (GBytes) base_file = encode_all_as (1.F / 64);
  g_autoptr (GBytes) own_file = encode_all_as (-1.F / 128);
  g_autoptr (TfNetwork) base = tf_network_new (&tf_solver_shape, NULL, base_file);
  g_autoptr (TfNetwork) network = tf_network_new (&tf_solver_shape, base, own_file);

  g_assert_cmpfloat_with_epsilon (
      evaluate (tf_network_as_evaluator (network), "2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0"),
      tf_risk_from_safety (n_features * (0.4F / 64 - 1.F / 128)), 1e-4);
}

static void
test_missing (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tf_network_open (&tf_solver_shape, NULL, "/no/such.weights", &error));
  tf_assert_bad_value (error, "“/no/such.weights” is missing");
}

static void
assert_damaged (const char *bytes, gsize size)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_bytes (bytes, size, &error));
  tf_assert_bad_value (error, "test.weights” is damaged");
}

static void
test_damaged (void)
{
  gsize size = 0;
  g_autofree char *bytes = g_bytes_unref_to_data (encode_all_as (1), &size);
  const gsize places[] = { offsetof (TfWeightsHeader, magic),
                           offsetof (TfWeightsHeader, version),
                           offsetof (TfWeightsHeader, shape),
                           sizeof (TfWeightsHeader),
                           size / 2,
                           size - 1 };

  assert_damaged (bytes, 0);
  assert_damaged (bytes, size - 2);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    bytes[places[i]] ^= 1;
    assert_damaged (bytes, size);
    bytes[places[i]] ^= 1;
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/network/shipped", test_shipped);
  g_test_add_func ("/network/every-source", test_every_source);
  g_test_add_func ("/network/round-trip", test_round_trip);
  g_test_add_func ("/network/base", test_base);
  g_test_add_func ("/network/missing", test_missing);
  g_test_add_func ("/network/damaged", test_damaged);

  return g_test_run ();
}
