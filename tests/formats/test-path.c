#include "tf-format-fixtures.h"

#include <stdlib.h>

static void
test_paths_and_uris (void)
{
  static const char *const cases[][2] = {
    { "game.2048", "/games/game.2048" },
    { "best-12:30.2048", "/games/best-12:30.2048" },
    { "file:one", "/games/file:one" },
    { "100%25 #1.2048", "/games/100%25 #1.2048" },
    { "/other/a:b", "/other/a:b" },
    { "file:///other/my%20game.2048", "/other/my game.2048" },
    { "file:/other/game.2048", "/other/game.2048" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GFile) file = tf_format_file_for_argument (cases[i][0], "/games", NULL);

    g_assert_cmpstr (g_file_peek_path (file), ==, cases[i][1]);
  }
}

static void
test_what_is_on_disk_decides (void)
{
  g_autoptr (GFile) inner = tf_fixture_scratch_file ("old:/inner");
  g_autoptr (GFile) link = tf_fixture_scratch_file ("link");
  g_autofree char *folder = realpath (g_get_user_data_dir (), NULL);
  g_autofree char *expected = g_build_filename (folder, "old:", "game", NULL);
  const char *const arguments[] = { "old:/game", "link/../game" };

  g_assert_true (g_file_make_directory_with_parents (inner, NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (link, "old:/inner", NULL, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (arguments); i++) {
    g_autoptr (GFile) file = tf_format_file_for_argument (arguments[i], folder, NULL);

    g_assert_cmpstr (g_file_peek_path (file), ==, expected);
  }
}

static void
test_no_name (void)
{
  static const char *const arguments[] = { "", "/", "games/", "file://" };

  for (guint i = 0; i < G_N_ELEMENTS (arguments); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (tf_format_file_for_argument (arguments[i], NULL, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/path/paths-and-uris", test_paths_and_uris);
  g_test_add_func ("/path/what-is-on-disk-decides", test_what_is_on_disk_decides);
  g_test_add_func ("/path/no-name", test_no_name);
  return g_test_run ();
}
