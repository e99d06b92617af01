#include "tf-fixtures.h"
#include "tf-setup.h"

static TfRecord *
start (const char *options, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *line = g_strconcat ("program ", options, NULL);
  g_auto (GStrv) arguments = NULL;
  g_auto (TfSetup) setup = { 0 };
  GOptionEntry entries[TF_SETUP_N_ENTRIES];

  tf_setup_describe (&setup, entries);
  g_option_context_add_main_entries (context, entries, NULL);
  g_assert_true (g_shell_parse_argv (line, NULL, &arguments, NULL));
  g_assert_true (g_option_context_parse_strv (context, &arguments, NULL));
  g_assert_cmpint (tf_setup_is_empty (&setup), ==, *options == '\0');

  return tf_setup_start (&setup, error);
}

static void
test_defaults (void)
{
  g_autoptr (TfRecord) record = start ("", NULL);
  g_autoptr (TfRecord) another = start ("", NULL);

  g_assert_true (tf_record_get_rules (record) == TF_CLASSIC);
  g_assert_true (tf_size_equal (tf_record_get_position (record)->board.size, (TfSize){ 4, 4 }));
  g_assert_cmpint (tf_record_get_info (record)->origin, ==, TF_ORIGIN_DEALT);
  g_assert_cmpuint (tf_record_get_seed (record), !=, tf_record_get_seed (another));
}

static void
test_dealt (void)
{
  g_autoptr (TfRecord) record = start ("--rules edge --size 3x5 --seed 18446744073709551615", NULL);
  const TfBoard dealt = tf_rules_deal (TF_EDGE_FEED, (TfSize){ 3, 5 }, G_MAXUINT64);

  g_assert_true (tf_record_get_rules (record) == TF_EDGE_FEED);
  g_assert_cmpuint (tf_record_get_seed (record), ==, G_MAXUINT64);
  g_assert_true (tf_board_equal (&tf_record_get_position (record)->board, &dealt));
}

static void
test_typed (void)
{
  g_autoptr (TfRecord) record = start ("--board '8 0 0/0 0 0' --size 2x3", NULL);

  tf_assert_board (&tf_record_get_position (record)->board, "8 0 0/0 0 0");
  g_assert_cmpint (tf_record_get_info (record)->origin, ==, TF_ORIGIN_TYPED);
}

static void
test_board_names_its_rules (void)
{
  static const char *const options[] = {
    "--board 'edge: 8 0/0 2'",
    "--board '`Edge:8 0/0 2`' --rules edge",
    "--board '```\nedge :\n8 0\n0 2\n```'",
  };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autoptr (TfRecord) record = start (options[i], NULL);

    g_assert_nonnull (record);
    g_assert_true (tf_record_get_rules (record) == TF_EDGE_FEED);
    tf_assert_board (&tf_record_get_position (record)->board, "8 0/0 2");
  }
}

static void
test_position_code (void)
{
  static const char *const options[] = {
    "--board 1200000A --size 4x2 --rules edge",
    "--board '4x2: 1200000a' --rules edge",
    "--board 'edge: 4x2 1200000a' --size 4x2",
    "--board 'edge:4x2:1200000a'",
  };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autoptr (TfRecord) record = start (options[i], NULL);

    g_assert_nonnull (record);
    g_assert_true (tf_record_get_rules (record) == TF_EDGE_FEED);
    tf_assert_board (&tf_record_get_position (record)->board, "2 4/0 0/0 0/0 1024");
  }
}

static void
test_errors (void)
{
  static const struct {
    const char *options;
    const char *message;
  } cases[] = {
    { "--rules odd", "“odd” is not a rule set" },
    { "--size 1x1", "“1x1” is not a size" },
    { "--seed -1", "“-1” is not a seed" },
    { "--seed 1.5", "“1.5” is not a seed" },
    { "--seed ''", "“” is not a seed" },
    { "--seed 18446744073709551616", "“18446744073709551616” is not a seed" },
    { "--board '2 3/0 0'", "“3” is not a tile" },
    { "--board '2 0 0/0 0 0' --size 3x2", "The board is 2x3, but --size says 3x2" },
    { "--board '2x4 12000000' --size 4x2", "The board is 2x4, but --size says 4x2" },
    { "--board 12000000 --size 3x3", "for 3x3 has 9 characters, not 8" },
    { "--board 'odd: 2 0/0 0'", "“odd” is not a rule set" },
    { "--board 'edge: 2 0/0 0' --rules even", "The board is for edge, but --rules says even" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (start (cases[i].options, &error));
    tf_assert_bad_value (error, cases[i].message);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/setup/defaults", test_defaults);
  g_test_add_func ("/setup/dealt", test_dealt);
  g_test_add_func ("/setup/typed", test_typed);
  g_test_add_func ("/setup/board-names-its-rules", test_board_names_its_rules);
  g_test_add_func ("/setup/position-code", test_position_code);
  g_test_add_func ("/setup/errors", test_errors);

  return g_test_run ();
}
