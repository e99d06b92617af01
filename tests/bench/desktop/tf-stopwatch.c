#include "tf-stopwatch.h"

#include "tf-camera.h"
#include "tf-player.h"
#include "tf-samples.h"
#include "tf-wait.h"

#define ROUNDS 3
#define STILL (250 * G_TIME_SPAN_MILLISECOND)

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
time_step (Row *row, const TfStep *step, TfMargins unwatched)
{
  const TfArea window = tf_screen_locate (tf_screen_get_active ());
  g_autoptr (TfCamera) camera =
      tf_camera_new ((TfArea){ window.x, window.y + unwatched.top, window.width - unwatched.right,
                               window.height - unwatched.top });
  const double cpu = tf_process_get_cpu (tf_player_get_pid ());
  const gint64 start = g_get_monotonic_time ();

  tf_input_press (step->keys);
  if (step->name != NULL)
    watch_until_idle (row, camera, start, cpu);
  else
    tf_player_await_idle ();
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

void
tf_stopwatch_print_headings (void)
{
  g_print ("%-26s%-27s%-27s%-27s%s\n", "median (range)", "first pixel, ms", "last pixel, ms",
           "CPU, ms", "pictures");
}

void
tf_stopwatch_run (const char *name, const TfStep *steps, TfMargins unwatched)
{
  g_autofree Row *rows = NULL;
  guint count = 0;

  while (steps[count].keys != NULL)
    count++;

  /* The launch comes after the steps. */
  rows = g_new (Row, count + 1);
  for (guint i = 0; i <= count; i++)
    for (Column column = 0; column < N_COLUMNS; column++)
      rows[i].samples[column] = tf_samples_new ();

  for (guint round = 0; round < ROUNDS; round++) {
    time_launch (&rows[count]);
    for (guint i = 0; i < count; i++)
      time_step (&rows[i], &steps[i], unwatched);
    tf_player_signal (SIGTERM);
  }

  g_print ("%s\n", name);
  print_and_clear (&rows[count], "launch");
  for (guint i = 0; i < count; i++)
    print_and_clear (&rows[i], steps[i].name);
}
