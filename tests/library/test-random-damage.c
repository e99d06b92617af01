/* Damages random pages of a library, closed and open, with and without a backup. The seeds are
 * fixed; "-m thorough" tries many more. */

#include "tf-damage-fixtures.h"

#define RANDOM_GAMES 80
#define RANDOM_TRIALS 16

/* Counts the games that the pages held a row of, or returns all if one leads to other pages. */
static guint
count_exposed (TfRig *sound, gint64 page)
{
  return (guint) tf_rig_run_sql (sound,
                                 "SELECT CASE WHEN name = 'sqlite_schema' THEN %u"
                                 " WHEN name NOT IN ('games', 'turns') THEN 0"
                                 " WHEN pagetype = 'leaf' THEN ncell ELSE %u END"
                                 " FROM dbstat WHERE pageno = %" G_GINT64_FORMAT,
                                 RANDOM_GAMES, RANDOM_GAMES, page);
}

static void
run_trial (TfRig *sound, GHashTable *games, guint trial)
{
  const gboolean while_open = trial % 2 == 1;
  const gboolean backed_up = trial % 4 >= 2;
  const guint pages = (guint) tf_rig_run_sql (sound, "PRAGMA page_count");
  g_autoptr (TfRig) rig = tf_rig_new ();
  g_autofree char *backup = tf_rig_get_path (rig, ".backup");
  g_autoptr (TfRecord) played = NULL;
  TfChance chance = { trial };
  guint exposed = 0;
  guint whole = 0;

  g_test_message ("Trial %u", trial);
  tf_fixture_copy_file (sound->path, rig->path);
  if (backed_up)
    tf_fixture_copy_file (sound->path, backup);
  if (while_open) {
    tf_rig_open (rig);
    tf_rig_deal (rig, TF_ROOMY_SIZE, 300);
    tf_library_flush (rig->library);
  }

  for (guint count = 1 + tf_chance_below (&chance, 4); count > 0; count--) {
    const gint64 page = 1 + tf_chance_below (&chance, pages);

    exposed += count_exposed (sound, page);
    tf_fixture_spoil_page (rig->path, page, tf_chance_below (&chance, 2) ? &chance : NULL);
  }

  if (!while_open) {
    tf_rig_open (rig);
    tf_rig_deal (rig, TF_ROOMY_SIZE, 0);
  }
  tf_rig_play (rig, 300);
  played = tf_rig_copy_game (rig);

  whole = tf_rig_recover (rig, games);
  g_assert_cmpuint (whole + (backed_up ? 0 : exposed), >=, RANDOM_GAMES);
  g_assert_cmpuint (tf_rig_count_games (rig), <=, RANDOM_GAMES + 1);
  if (whole < RANDOM_GAMES)
    g_assert_nonnull (tf_library_get_notice (rig->library));

  tf_rig_reopen (rig);
  tf_rig_settle (rig);
  tf_rig_assert_game (rig, played);
  g_assert_cmpuint (tf_rig_recover (rig, games), ==, whole);
}

static void
test_random_pages (TfRig *sound)
{
  g_autoptr (GHashTable) games = tf_rig_fill (sound, RANDOM_GAMES, 60);

  tf_rig_close (sound);
  for (guint trial = 0; trial < (g_test_thorough () ? 20 : 1) * RANDOM_TRIALS; trial++)
    run_trial (sound, games, trial);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/random-damage/pages", test_random_pages);
  return g_test_run ();
}
