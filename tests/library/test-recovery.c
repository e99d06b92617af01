/* Damaged pages cost only the games on them, and recovery always finishes. */

#include "tf-aside.h"
#include "tf-damage-fixtures.h"
#include "tf-library-private.h"
#include "tf-log.h"
#include "tf-snapshot.h"

#include <glib/gstdio.h>
#include <signal.h>

#define LEAVES "FROM dbstat WHERE name = '%s' AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET %u"

/* Zeroes some leaves of a table, and counts the rows that they had. */
static guint
spoil_leaves (TfRig *rig, const char *table, const guint places[3])
{
  gint64 pages[3];
  guint rows = 0;

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    pages[i] = tf_rig_run_sql (rig, "SELECT pageno " LEAVES, table, places[i]);
    rows += tf_rig_run_sql (rig, "SELECT ncell " LEAVES, table, places[i]);
  }

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    tf_fixture_spoil_page (rig->path, pages[i], NULL);

  return rows;
}

static void
close_without_backup (TfRig *rig)
{
  g_autofree char *backup = tf_rig_get_path (rig, ".backup");

  tf_rig_close (rig);
  g_remove (backup);
}

static void
assert_told (TfRig *rig, guint recovered, guint lost)
{
  g_autofree char *counts =
      g_strdup_printf ("Games recovered: %u. Games lost: %u.", recovered, lost);

  tf_assert_contains (tf_library_get_notice (rig->library), counts);
}

/* With the first page bad too, nothing says where the ids begin. */
static void
test_pages_of_games (TfRig *rig)
{
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 300, 12);
  guint lost = 0;

  close_without_backup (rig);
  lost = spoil_leaves (rig, "games", (guint[]){ 0, 2, 9 });
  tf_rig_open (rig);

  g_assert_cmpuint (tf_rig_recover (rig, games), ==, 300 - lost);
  assert_told (rig, 300 - lost, lost);
}

static void
test_pages_of_turns (TfRig *rig)
{
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 100, 100);
  g_autoptr (GPtrArray) before = tf_rig_get_statistics (rig, TF_STATISTICS_WITHOUT_HELP);
  g_autoptr (GPtrArray) after = NULL;
  guint lost = 0;

  close_without_backup (rig);
  lost = spoil_leaves (rig, "turns", (guint[]){ 0, 2, 15 });
  tf_rig_open (rig);

  g_assert_cmpuint (tf_rig_recover (rig, games), ==, 100 - lost);
  assert_told (rig, 100 - lost, lost);

  /* Even those games keep their last position and their result. */
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 100);
  after = tf_rig_get_statistics (rig, TF_STATISTICS_WITHOUT_HELP);
  g_assert_cmpfloat (((TfStatistics *) after->pdata[0])->mean, ==,
                     ((TfStatistics *) before->pdata[0])->mean);
}

static void
test_first_page (TfRig *rig)
{
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 30, 20);
  g_autoptr (TfRecord) last = tf_rig_copy_game (rig);
  const guint64 best = tf_library_get_best_score (rig->library);

  tf_rig_renew_backup (rig);
  tf_rig_close (rig);
  tf_fixture_spoil_page (rig->path, 1, NULL);
  tf_rig_open (rig);

  g_assert_cmpuint (tf_rig_recover (rig, games), ==, 30);
  tf_assert_contains (tf_library_get_notice (rig->library),
                      "Games recovered: 30. Others may be lost.");
  tf_rig_assert_game (rig, last);
  g_assert_cmpuint (tf_library_get_best_score (rig->library), ==, best);

  tf_rig_close (rig);
  g_assert_no_errno (g_remove (rig->path));
  tf_rig_open (rig);
  g_assert_cmpuint (tf_rig_recover (rig, games), ==, 30);
}

/* Each run but the last ends at another stage of the recovery. */
static void
test_interrupted (TfRig *rig)
{
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 200, 100);
  guint lost = 0;

  close_without_backup (rig);
  lost = spoil_leaves (rig, "games", (guint[]){ 1, 3, 5 });

  for (int percent = 0; percent < 60; percent += 15) {
    double progress = 0;

    tf_rig_open (rig);
    tf_rig_count_games (rig);
    while (tf_library_get_notice (rig->library) == NULL && 100 * progress < percent) {
      g_main_context_iteration (NULL, TRUE);
      g_object_get (rig->library, "progress", &progress, NULL);
    }

    tf_rig_close (rig);
    /* On a busy machine it may be over before the main loop hears of it. */
    if (!tf_aside_find_pending (rig->path, NULL))
      break;
  }

  tf_rig_open (rig);
  tf_rig_settle (rig);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 200 - lost);
  g_assert_cmpuint (tf_rig_count_whole (rig, games), ==, 200 - lost);
}

G_GNUC_NORETURN static void
die_during_recovery (void)
{
  TfRig victim = { g_strdup (g_getenv ("VICTIM_FOLDER")) };
  const double fatal_progress = g_ascii_strtod (g_getenv ("VICTIM_PROGRESS"), NULL);
  double progress = 0;

  tf_rig_open (&victim);
  g_array_unref (tf_store_list (tf_library_get_store (victim.library), NULL, NULL));
  tf_library_take_news (victim.library);
  while (tf_keeper_is_busy (tf_library_get_keeper (victim.library), &progress)
         && progress < fatal_progress)
    g_usleep (100);

  g_printerr ("killing\n");
  raise (SIGKILL);
  abort ();
}

/* As the file is set aside, as it is read, and twice as its games are merged. */
static void
test_killed (TfRig *rig)
{
  static const char *const stages[] = { "0", "0.05", "0.25", "0.45" };
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 200, 100);
  guint lost = 0;

  close_without_backup (rig);
  lost = spoil_leaves (rig, "games", (guint[]){ 1, 3, 5 });

  g_setenv ("VICTIM_FOLDER", rig->folder, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (stages); i++) {
    g_setenv ("VICTIM_PROGRESS", stages[i], TRUE);
    g_test_trap_subprocess ("/recovery/subprocess/die", 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_failed ();
    g_test_trap_assert_stderr ("killing\n");
  }

  tf_rig_open (rig);
  tf_rig_settle (rig);
  g_assert_false (tf_aside_find_pending (rig->path, NULL));
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 200 - lost);
  g_assert_cmpuint (tf_rig_count_whole (rig, games), ==, 200 - lost);
}

static void
test_disk_fills (TfRig *rig)
{
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 200, 100);
  guint lost = 0;

  close_without_backup (rig);
  lost = spoil_leaves (rig, "games", (guint[]){ 1, 3, 5 });
  tf_fixture_limit_file_size (100000);
  tf_rig_open (rig);
  tf_rig_count_games (rig);
  tf_rig_settle (rig);
  tf_assert_contains (tf_library_get_notice (rig->library), "waiting to be recovered");

  tf_fixture_limit_file_size (G_MAXUINT64);
  while (strstr (tf_library_get_notice (rig->library), "waiting") != NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_told (rig, 200 - lost, lost);
  g_assert_cmpuint (tf_rig_count_whole (rig, games), ==, 200 - lost);
}

static void
test_damage_during_play (TfRig *rig)
{
  g_autoptr (TfRecord) played = NULL;

  tf_rig_deal (rig, TF_ROOMY_SIZE, 5000);
  close_without_backup (rig);
  tf_rig_open (rig);
  tf_library_flush (rig->library);
  spoil_leaves (rig, "turns", (guint[]){ 0, 2, 9 });

  tf_rig_play (rig, 1000);
  played = tf_rig_copy_game (rig);
  tf_rig_settle (rig);
  assert_told (rig, 1, 0);

  tf_rig_reopen (rig);
  tf_rig_assert_game (rig, played);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 1);
}

static void
test_damage_spares_the_backup (TfRig *rig)
{
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 50, 100);

  tf_rig_renew_backup (rig);
  tf_rig_close (rig);
  spoil_leaves (rig, "turns", (guint[]){ 0, 1, 2 });
  tf_rig_open (rig);

  g_assert_false (tf_snapshot_renew_backup (tf_library_get_store (rig->library), NULL, NULL));
  tf_rig_settle (rig);
  assert_told (rig, 50, 0);
  g_assert_cmpuint (tf_rig_count_whole (rig, games), ==, 50);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, 50);
}

static void
test_mistaken_sql (TfRig *rig)
{
  static const char *const mistakes[] = { "UPDATE games SET colour = 1",
                                          "UPDATE games SET rules = NULL" };
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 3, 20);
  g_autofree char *aside = tf_rig_get_path (rig, ".damaged-1");

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    tf_write_queue_add_edit (tf_store_get_queue (tf_library_get_store (rig->library)),
                             (TfEdit){ mistakes[i] });
    g_assert_false (tf_library_flush (rig->library));
    tf_assert_contains (tf_library_get_problem (rig->library), i == 0 ? "colour" : "rules");

    tf_rig_reopen (rig);
    g_assert_false (g_file_test (aside, G_FILE_TEST_EXISTS));
    g_assert_cmpuint (tf_rig_count_whole (rig, games), ==, 3);
  }
}

/* Neither needs a flush, a move or the main loop. */
static void
test_in_a_few_seconds (TfRig *rig)
{
  g_autoptr (GHashTable) games = tf_rig_fill (rig, 5, 20);
  g_autofree char *backup = tf_rig_get_path (rig, ".backup");
  const char *const survivors[] = { rig->path, backup };

  while (tf_log_get_size (rig->path) > 0 || !g_file_test (backup, G_FILE_TEST_EXISTS))
    g_usleep (10000);
  g_assert_cmpint (tf_snapshot_get_wait (tf_library_get_store (rig->library)), !=, 0);

  for (guint i = 0; i < G_N_ELEMENTS (survivors); i++) {
    g_autoptr (TfRig) crashed = tf_rig_new ();

    tf_fixture_copy_file (survivors[i], crashed->path);
    tf_rig_open (crashed);
    g_assert_cmpuint (tf_rig_count_whole (crashed, games), ==, 5);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tf_rig_add_test ("/recovery/pages-of-games", test_pages_of_games);
  tf_rig_add_test ("/recovery/pages-of-turns", test_pages_of_turns);
  tf_rig_add_test ("/recovery/first-page", test_first_page);
  tf_rig_add_test ("/recovery/interrupted", test_interrupted);
  tf_rig_add_test ("/recovery/killed", test_killed);
  g_test_add_func ("/recovery/subprocess/die", die_during_recovery);
  tf_rig_add_test ("/recovery/disk-fills", test_disk_fills);
  tf_rig_add_test ("/recovery/damage-during-play", test_damage_during_play);
  tf_rig_add_test ("/recovery/damage-spares-the-backup", test_damage_spares_the_backup);
  tf_rig_add_test ("/recovery/mistaken-sql", test_mistaken_sql);
  tf_rig_add_test ("/recovery/in-a-few-seconds", test_in_a_few_seconds);
  return g_test_run ();
}
