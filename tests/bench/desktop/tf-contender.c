#include "tf-contender.h"

#include "tf-camera.h"
#include "tf-input.h"
#include "tf-process.h"
#include "tf-samples.h"
#include "tf-wait.h"

/* A picture that has not changed for this long is at rest. */
#define STILL (200 * G_TIME_SPAN_MILLISECOND)
#define STILL_AFTER_LAUNCH (500 * G_TIME_SPAN_MILLISECOND)

#define WARM_UP_KEYS 16
#define MEASURED_KEYS 8

static GSubprocess *
launch (TfContender *self)
{
  return tf_process_start (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, "%s", self->command);
}

static void
end (GSubprocess *game)
{
  g_subprocess_send_signal (game, SIGTERM);
  g_subprocess_wait (game, NULL, NULL);
  tf_wait_until (tf_screen_count_windows () == 0);
}

static void
press_in_turn (guint key)
{
  tf_input_push ((char[]){ "LDRU"[key % 4], '\0' });
}

/* Narrows a stretch of the screen to the longest run of its lines that have changed. */
static void
narrow (int *start, int *length, const gboolean *changed)
{
  const int first = *start;
  const int n_lines = *length;

  *length = 0;
  for (int line = 0, run = 0; line < n_lines; line++) {
    run = changed[line] ? run + 1 : 0;
    if (run > *length) {
      *length = run;
      *start = first + line + 1 - run;
    }
  }
}

/* Tiles slide over the whole board, and a still margin parts it from the score. */
static TfArea
find_board (TfArea window)
{
  g_autoptr (TfCamera) camera = tf_camera_new (window);
  g_autoptr (GBytes) start = tf_camera_get_picture (camera);
  g_autofree gboolean *rows = g_new0 (gboolean, window.height);
  g_autofree gboolean *columns = g_new0 (gboolean, window.width);
  const guint32 *before = g_bytes_get_data (start, NULL);
  TfArea board = window;

  for (guint key = 0; key < WARM_UP_KEYS; key++) {
    press_in_turn (key);
    while (tf_camera_wait_for_change (camera, STILL) != 0) {
      g_autoptr (GBytes) picture = tf_camera_get_picture (camera);
      const guint32 *now = g_bytes_get_data (picture, NULL);

      for (int i = 0; i < window.width * window.height; i++)
        if (now[i] != before[i])
          rows[i / window.width] = columns[i % window.width] = TRUE;
    }
  }

  narrow (&board.y, &board.height, rows);
  narrow (&board.x, &board.width, columns);
  if (board.width == 0)
    g_error ("Nothing in the window moves with the arrow keys");

  return board;
}

TfContender *
tf_contender_new (const char *command)
{
  TfContender *self = g_new0 (TfContender, 1);
  g_autoptr (TfCamera) screen = tf_camera_new (tf_screen_get_area ());
  g_autoptr (GSubprocess) game = NULL;

  self->command = command;
  for (TfStatCard figure = 0; figure < TF_N_FIGURES; figure++)
    self->samples[figure] = tf_samples_new ();

  tf_input_point (0, 0);
  game = launch (self);
  tf_wait_until (tf_screen_get_active () != None);
  tf_camera_wait_for_rest (screen, G_TIME_SPAN_SECOND);
  g_clear_pointer (&screen, tf_camera_free);

  self->board = find_board (tf_screen_locate (tf_screen_get_active ()));
  end (game);
  return self;
}

void
tf_contender_free (TfContender *self)
{
  for (TfStatCard figure = 0; figure < TF_N_FIGURES; figure++)
    g_array_unref (self->samples[figure]);
  g_free (self);
}

static gboolean
are_mostly_alike (GBytes *a, GBytes *b)
{
  const gsize n_pixels = g_bytes_get_size (a) / sizeof (guint32);
  const guint32 *a_pixels = g_bytes_get_data (a, NULL);
  const guint32 *b_pixels = g_bytes_get_data (b, NULL);
  gsize n_equal = 0;

  for (gsize i = 0; i < n_pixels; i++)
    n_equal += a_pixels[i] == b_pixels[i];

  return n_equal > n_pixels * 3 / 4;
}

/* A blank window does not count, and the first tiles need not have finished arriving. */
static void
time_first_picture (TfContender *self, TfCamera *camera, gint64 start)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 change = tf_camera_wait_for_change (camera, TF_PATIENCE);
  guint first = 0;

  if (change == 0)
    g_error ("%s shows no window", self->command);

  for (; change != 0; change = tf_camera_wait_for_change (camera, STILL_AFTER_LAUNCH)) {
    g_ptr_array_add (pictures, tf_camera_get_picture (camera));
    g_array_append_val (times, change);
  }

  while (!are_mostly_alike (pictures->pdata[first], pictures->pdata[pictures->len - 1]))
    first++;

  tf_samples_add_span (self->samples[TF_FIGURE_LAUNCH], start,
                       g_array_index (times, gint64, first));
}

/* A game may leave much of its drawing to the X server. */
static GPid
find_server (void)
{
  g_autoptr (GSocket) socket =
      g_socket_new_from_fd (dup (ConnectionNumber (tf_screen_get_display ())), NULL);
  g_autoptr (GCredentials) peer = g_socket_get_credentials (socket, NULL);

  return g_credentials_get_unix_pid (peer, NULL);
}

static void
time_move (TfContender *self, TfCamera *camera, GPid pid, guint key)
{
  const GPid server = find_server ();
  const double server_cpu = tf_process_get_cpu (server);
  const double cpu = tf_process_get_cpu (pid);
  const gint64 start = g_get_monotonic_time ();
  gint64 last = 0;
  guint n_frames = 0;

  press_in_turn (key);
  for (gint64 change; (change = tf_camera_wait_for_change (camera, STILL)) != 0; last = change)
    if (n_frames++ == 0)
      tf_samples_add_span (self->samples[TF_FIGURE_FIRST_PIXEL], start, change);

  /* The push was blocked. */
  if (n_frames == 0)
    return;

  /* What a move sets going beside the board, such as a fading score, is part of its cost. */
  g_usleep (MAX (0, start + G_TIME_SPAN_SECOND * 3 / 4 - g_get_monotonic_time ()));
  tf_samples_add (self->samples[TF_FIGURE_MOVE_CPU], tf_process_get_cpu (pid) - cpu);
  tf_samples_add (self->samples[TF_FIGURE_TOTAL_CPU],
                  tf_process_get_cpu (pid) - cpu + tf_process_get_cpu (server) - server_cpu);
  tf_samples_add_span (self->samples[TF_FIGURE_REST], start, last);
  tf_samples_add (self->samples[TF_FIGURE_FRAMES], n_frames);
}

static void
time_idling (TfContender *self, GPid pid)
{
  const double cpu = tf_process_get_cpu (pid);

  g_usleep (G_TIME_SPAN_SECOND);
  tf_samples_add (self->samples[TF_FIGURE_IDLE_CPU], tf_process_get_cpu (pid) - cpu);
}

void
tf_contender_measure (TfContender *self)
{
  g_autoptr (TfCamera) camera = tf_camera_new (self->board);
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) game = launch (self);
  GPid pid = 0;

  time_first_picture (self, camera, start);

  pid = tf_screen_get_owner (tf_screen_get_active ());
  for (guint key = 0; key < MEASURED_KEYS; key++)
    time_move (self, camera, pid, key);

  time_idling (self, pid);
  tf_samples_add (self->samples[TF_FIGURE_MEMORY], tf_process_get_memory (pid));
  end (game);
}
