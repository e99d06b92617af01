/* Autoplays one game after another at full speed, for a minute or as many as the argument says.
 * Each minute it reports the frame rate and the memory in use. */

#include "tf-camera.h"
#include "tf-player.h"

#include <stdlib.h>

#define STILL G_TIME_SPAN_SECOND

int
main (int argc, char **argv)
{
  const guint64 n_minutes = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 1;
  g_autoptr (TfCamera) camera = NULL;
  guint n_games = 1;

  tf_player_start_afresh ();
  tf_player_set_setting ("autoplay-pace", "7");
  tf_player_launch ("");
  tf_input_press ("p");
  camera = tf_camera_new (tf_screen_locate (tf_screen_get_active ()));

  g_print ("minute  games  pictures a second of play  resident memory, MB\n");
  for (guint minute = 1; minute <= n_minutes; minute++) {
    const gint64 end = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;
    GTimeSpan playing = G_TIME_SPAN_MINUTE;
    guint n_pictures = 0;

    while (g_get_monotonic_time () < end) {
      if (tf_camera_wait_for_change (camera, STILL) != 0) {
        n_pictures++;
      } else {
        tf_input_press ("Ctrl+n p");
        playing -= STILL;
        n_games++;
      }
    }

    g_print ("%6u %6u %26.1f %20.1f\n", minute, n_games,
             (double) n_pictures * G_TIME_SPAN_SECOND / (double) playing,
             tf_process_get_memory (tf_player_get_pid ()));
  }

  tf_player_signal (SIGTERM);
  return EXIT_SUCCESS;
}
