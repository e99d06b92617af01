/* Times the window on small and large inputs, from a launch or a key to the first changed pixel
 * and to the last. An argument picks the inputs whose names contain it. */

#include "tf-camera.h"
#include "tf-player.h"
#include "tf-samples.h"
#include "tf-wait.h"

#include <stdlib.h>

#define ROUNDS 3
#define MOST_STEPS 8
#define STILL (250 * G_TIME_SPAN_MILLISECOND)

#define SOLVED "twofold-cli autoplay --seed 3 --level quick --save game.2048 "

typedef struct {
  /* NULL for a step that only leads to the next. */
  const char *name;
  const char *keys;
} Step;

typedef struct {
  const char *name;
  /* Makes a library, or a game in the file game.2048. */
  const char *preparation;
  Step steps[MOST_STEPS];
} Input;

typedef enum {
  COLUMN_FIRST,
  COLUMN_LAST,
  COLUMN_CPU,
  COLUMN_PICTURES,
  N_COLUMNS,
} Column;

typedef struct {
  GArray *samples[N_COLUMNS];
} Row;

static const Input inputs[] = {
  { "4x4, 40 moves",
    "make-library twofold 1 40 4x4",
    {
        { "first hint", "Ctrl+h" },
        { NULL, "Ctrl+z" },
        { "move", "Ctrl+y" },
        { "history", "Ctrl+l" },
        { "statistics", "Ctrl+i" },
        { NULL, "Escape F11 Ctrl+z" },
        { "move, full screen", "Ctrl+y" },
    } },
  { "9x9, 1,000,000 moves",
    "make-library twofold 1 1000000 9x9",
    {
        { "first hint", "Ctrl+h" },
        { NULL, "Ctrl+z" },
        { "move", "Ctrl+y" },
        { NULL, "F11 Ctrl+z" },
        { "move, full screen", "Ctrl+y" },
    } },
  { "10,000 games of 1,000 moves",
    "make-library twofold 10000 1000 6x6",
    { { "history", "Ctrl+l" }, { "statistics", "Ctrl+i" } } },
  { "4x4, 1,000 moves",
    SOLVED "--stop-after 1000",
    { { "review", "Ctrl+r" }, { "seek to the start", "Home" } } },
  { "5x5, 30,000 moves",
    SOLVED "--stop-after 30000 --size 5x5",
    { { "review", "Ctrl+r" }, { "seek to the start", "Home" } } },
};

static void
watch_until_idle (Row *row, TfCamera *camera, gint64 start, double cpu_at_start)
{
  gint64 last = tf_camera_wait_for_change (camera, TF_PATIENCE);
  guint n_pictures = 1;

  g_assert_cmpint (last, !=, 0);
  tf_samples_add_span (row->samples[COLUMN_FIRST], start, last);

  for (double cpu = -1; tf_process_get_cpu (tf_player_get_pid ()) - cpu > 1;) {
    cpu = tf_process_get_cpu (tf_player_get_pid ());
    for (gint64 change; (change = tf_camera_wait_for_change (camera, STILL)) != 0; n_pictures++)
      last = change;
  }

  tf_samples_add_span (row->samples[COLUMN_LAST], start, last);
  tf_samples_add (row->samples[COLUMN_CPU],
                  tf_process_get_cpu (tf_player_get_pid ()) - cpu_at_start);
  tf_samples_add (row->samples[COLUMN_PICTURES], n_pictures);
}

static void
time_step (Row *row, const Step *step)
{
  g_autoptr (TfCamera) camera = tf_camera_new (tf_screen_locate (tf_screen_get_active ()));
  const double cpu = tf_process_get_cpu (tf_player_get_pid ());
  const gint64 start = g_get_monotonic_time ();

  tf_input_press (step->keys);
  watch_until_idle (row, camera, start, cpu);
}

static void
time_launch (Row *row)
{
  g_autoptr (TfCamera) camera = tf_camera_new (tf_screen_get_area ());
  const gint64 start = g_get_monotonic_time ();

  tf_player_spawn ("");
  watch_until_idle (row, camera, start, 0);
}

static void
prepare (const Input *input)
{
  g_autofree char *game = NULL;

  tf_player_start_afresh ();
  tf_process_run ("sh -c '%s 2>/dev/null'", input->preparation);

  game = tf_player_build_path ("game.2048");
  tf_player_launch (g_file_test (game, G_FILE_TEST_EXISTS) ? "game.2048" : "");
  tf_player_await_idle ();
  tf_player_signal (SIGTERM);
}

static void
print_and_clear (Row *row, const char *name)
{
  if (name != NULL)
    g_print ("  %-20s", name);

  for (Column column = 0; column < N_COLUMNS; column++) {
    if (name != NULL)
      tf_samples_print (row->samples[column]);
    g_array_unref (row->samples[column]);
  }

  if (name != NULL)
    g_print ("\n");
}

static void
measure (const Input *input)
{
  /* The launch comes after the steps. */
  Row rows[MOST_STEPS + 1];

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (Column column = 0; column < N_COLUMNS; column++)
      rows[i].samples[column] = tf_samples_new ();

  prepare (input);
  for (guint round = 0; round < ROUNDS; round++) {
    time_launch (&rows[MOST_STEPS]);
    for (guint i = 0; input->steps[i].keys != NULL; i++)
      time_step (&rows[i], &input->steps[i]);
    tf_player_signal (SIGTERM);
  }

  g_print ("%s\n", input->name);
  print_and_clear (&rows[MOST_STEPS], "launch");
  for (guint i = 0; i < MOST_STEPS; i++)
    print_and_clear (&rows[i], input->steps[i].name);
}

int
main (int argc, char **argv)
{
  g_print ("%-26s%-27s%-27s%-27s%s\n", "median (range)", "first pixel, ms", "last pixel, ms",
           "CPU, ms", "pictures");

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++)
    if (argc < 2 || strstr (inputs[i].name, argv[1]) != NULL)
      measure (&inputs[i]);

  return EXIT_SUCCESS;
}
