#include "tf-gnome-import.h"
#include "tf-library-fixtures.h"

#define SAVED "2 2\n0 2\n4 8\n20\n"

static char *
put_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_user_data_dir (), "gnome-2048", name, NULL);

  tf_fixture_write_file (path, text);
  return path;
}

static gboolean
import (TfRig *rig, GError **error)
{
  return tf_rig_choose (rig, tf_gnome_import_loader (rig->library), error);
}

static void
assert_scores (TfRig *rig, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) scores = NULL;

  tf_gnome_import_query_async (rig->library, NULL, tf_fixture_keep_result, &result);
  scores = tf_gnome_import_query_finish (rig->library, tf_fixture_await (&result), NULL);

  for (guint i = 0; i < scores->len; i++) {
    const TfGnomeScore *score = &g_array_index (scores, TfGnomeScore, i);

    g_string_append_printf (text, "[%u %u %d %s]", score->side, (guint) score->score,
                            (int) score->time, score->name);
  }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_offered_once (TfRig *rig)
{
  g_assert_false (tf_gnome_import_take_offer (rig->library));

  g_free (put_file ("scores/grid5", "8 1\n"));
  g_assert_true (tf_gnome_import_take_offer (rig->library));
  g_assert_false (tf_gnome_import_take_offer (rig->library));
  tf_rig_reopen (rig);
  g_assert_false (tf_gnome_import_take_offer (rig->library));
}

static void
test_brings_game_and_scores (TfRig *rig)
{
  const TfGameId before = tf_rig_deal (rig, TF_DEFAULT_SIZE, 10);
  const guint64 best = tf_library_get_best_score (rig->library);
  g_autofree char *saved = put_file ("saved", SAVED);
  g_autofree char *after = NULL;
  g_autofree char *flatpak = g_build_filename (
      g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048/scores/grid3", NULL);

  g_free (put_file ("scores/grid4", "500 1 O'Neil'); --\n90000 2\n"));
  tf_fixture_write_file (flatpak, "64 3 A B\n");
  g_assert_true (import (rig, NULL));
  g_assert_true (import (rig, NULL));
  tf_rig_reopen (rig);

  g_assert_cmpuint (tf_rig_count_games (rig), ==, 2);
  tf_assert_board (&tf_game_get_position (rig->game)->board, "0 2/4 8");
  assert_scores (rig, "[3 64 3 A B][4 90000 2 ][4 500 1 O'Neil'); --]");
  after = tf_fixture_read_file (saved);
  g_assert_cmpstr (after, ==, SAVED);

  g_assert_true (tf_rig_resume (rig, before, NULL));
  g_assert_cmpuint (tf_library_get_best_score (rig->library), ==, best);
}

static void
test_bad_file_costs_only_itself (TfRig *rig)
{
  const TfGameId before = tf_library_get_current_id (rig->library);
  g_autoptr (GError) error = NULL;

  g_free (put_file ("saved", "2 2\n0 3\n0 0\n0\n"));
  g_free (put_file ("scores/grid4", "oops\n500 1\n"));

  g_assert_false (import (rig, &error));
  tf_assert_bad_value (error, "saved, line 3: “3” is not a tile");
  g_assert_cmpint (tf_library_get_current_id (rig->library), ==, before);
  assert_scores (rig, "[4 500 1 ]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  tf_rig_add_test ("/gnome-import/offered-once", test_offered_once);
  tf_rig_add_test ("/gnome-import/brings-game-and-scores", test_brings_game_and_scores);
  tf_rig_add_test ("/gnome-import/bad-file-costs-only-itself", test_bad_file_costs_only_itself);
  return g_test_run ();
}
