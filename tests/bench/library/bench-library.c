/* Times the library and the file format at the sizes that the manual names. */

#include "tf-damage-fixtures.h"
#include "tf-generator.h"

#include <stdlib.h>
#include <time.h>

#define RUNS 5
#define MEDIAN_RUN 2
#define MILLION 1000000
#define MANY_GAMES_SIZE ((TfSize){ 6, 6 })
#define AUTOPLAY_SECONDS 3
#define AUTOPLAY_MOVES_A_MS 20

static int
compare_times (const gint64 *a, const gint64 *b)
{
  return (*a > *b) - (*a < *b);
}

/* The preparation, if any, is not timed. */
static void
measure (const char *what, TfRig *rig, TfRigTest prepare, TfRigTest run)
{
  gint64 times[RUNS];

  for (guint i = 0; i < RUNS; i++) {
    if (prepare != NULL)
      prepare (rig);

    times[i] = g_get_monotonic_time ();
    run (rig);
    times[i] = g_get_monotonic_time () - times[i];
  }

  qsort (times, RUNS, sizeof *times, (GCompareFunc) compare_times);
  g_print ("  %-12s %8.1f ms\n", what, (double) times[MEDIAN_RUN] / 1000);
}

static void
list_history (TfRig *rig)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (rig);
  g_autoptr (TfHistory) history = g_object_new (TF_TYPE_HISTORY, NULL);

  tf_history_show (history, catalogue, &(TfGameFilter){ 0 }, TF_ORDER_BEST);
}

static void
gather_statistics (TfRig *rig)
{
  g_autoptr (TfCatalogue) catalogue = tf_rig_get_catalogue (rig);
  g_autoptr (TfStatistics) statistics =
      tf_statistics_new (catalogue, &(TfGameFilter){ TF_CLASSIC, MANY_GAMES_SIZE });

  g_assert_nonnull (statistics);
}

/* Until the game is on the board. */
static void
resume (TfRig *rig)
{
  tf_rig_open (rig);
  while (tf_session_is_loading (rig->session))
    g_main_context_iteration (NULL, TRUE);
}

static void
move_anew (TfRig *rig)
{
  if (rig->library == NULL)
    resume (rig);
  tf_rig_play (rig, 1);
}

static void
back_up (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".copy");

  g_assert_true (tf_rig_back_up (rig, path, NULL));
}

static void
restore_in_new_library (TfRig *rig)
{
  g_autofree char *path = tf_rig_get_path (rig, ".copy");
  g_autoptr (TfRig) other = tf_rig_new ();

  tf_rig_open (other);
  g_assert_cmpuint (tf_rig_restore (other, path, NULL).added, >, 0);
}

static void
time_many_games (guint games, guint moves)
{
  g_autoptr (TfRig) rig = tf_rig_new ();

  tf_rig_open (rig);
  tf_generator_fill (rig->session, games, moves, MANY_GAMES_SIZE);
  g_assert_cmpuint (tf_rig_count_games (rig), ==, games);

  g_print ("%u games of %u moves\n", games, moves);
  measure ("launch", rig, tf_rig_close, tf_rig_open);
  measure ("history", rig, NULL, list_history);
  measure ("statistics", rig, NULL, gather_statistics);
  measure ("back up", rig, NULL, back_up);
  measure ("restore", rig, NULL, restore_in_new_library);
  measure ("close", rig, move_anew, tf_rig_close);
}

static GFile *
get_export (TfRig *rig)
{
  return g_file_new_build_filename (rig->folder, "game.2048", NULL);
}

static void
save_file (TfRig *rig)
{
  g_autoptr (GFile) file = get_export (rig);

  g_assert_true (tf_format_save (tf_game_get_record (rig->game), file, NULL, NULL));
}

static void
load_file (TfRig *rig)
{
  g_autoptr (GFile) file = get_export (rig);

  tf_record_free (tf_format_load (file, NULL, NULL, NULL, NULL, NULL));
}

static void
store_moves (TfRig *rig)
{
  for (guint i = 0; i < 1000; i++) {
    tf_rig_play (rig, 1);
    tf_library_flush (rig->library);
  }
}

static void
time_one_game (guint moves, TfSize size)
{
  g_autoptr (TfRig) rig = tf_rig_new ();

  tf_rig_open (rig);
  tf_generator_fill (rig->session, 1, moves, size);
  g_assert_cmpuint (tf_game_get_position (rig->game)->turn, ==, moves);

  g_print ("A game of %u moves on %ux%u\n", moves, size.rows, size.columns);
  measure ("launch", rig, tf_rig_close, tf_rig_open);
  measure ("resume", rig, tf_rig_close, resume);
  measure ("save file", rig, NULL, save_file);
  measure ("load file", rig, NULL, load_file);
  measure ("1000 commits", rig, NULL, store_moves);
}

/* Returns the processor time of all threads, in microseconds a move. */
static double
autoplay (TfRig *rig)
{
  const guint steps = AUTOPLAY_SECONDS * 1000;
  const clock_t start = clock ();

  tf_session_start (rig->session, tf_record_new_dealt (TF_CLASSIC, TF_ROOMY_SIZE, 1));
  for (guint step = 0; step < steps; step++) {
    tf_rig_play (rig, AUTOPLAY_MOVES_A_MS);
    g_usleep (1000);
  }

  return (double) (clock () - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC / steps
         / AUTOPLAY_MOVES_A_MS;
}

static void
time_autoplay (void)
{
  g_autoptr (TfRig) rig = tf_rig_new ();
  g_autoptr (TfSession) bare = tf_session_new ();
  const double unsaved = autoplay (&(TfRig){ .session = bare, .game = tf_session_get_game (bare) });

  tf_rig_open (rig);
  g_print ("Processor time a move, at %u moves a millisecond\n", AUTOPLAY_MOVES_A_MS);
  g_print ("  not saved    %8.2f us\n  saved        %8.2f us\n", unsaved, autoplay (rig));
}

int
main (void)
{
  time_many_games (1, 1000);
  time_many_games (10000, 1000);
  time_many_games (100000, TF_FEW_MOVES + 1);
  time_one_game (1000, TF_ROOMY_SIZE);
  time_one_game (MILLION, TF_ROOMY_SIZE);
  time_one_game (MILLION, (TfSize){ 9, 9 });
  time_autoplay ();
  return EXIT_SUCCESS;
}
