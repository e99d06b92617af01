/* Usage: take-screenshots FOLDER VARIANT...
 *
 * Writes FOLDER/SCENE-VARIANT.png for every scene. A variant is words joined by hyphens: "dark",
 * "amber", "warm", "contrast" or "large" for the look, "narrow" or "wide" for the window, and
 * "pseudo" for the pseudo-locale. */

#include "tf-camera.h"
#include "tf-player.h"
#include "tf-players.h"
#include "tf-scenes.h"

#include <cairo.h>
#include <stdlib.h>

#define N_LOST_GAMES 12
#define CORNER_RADIUS 12

static const char *folder;
static const char *variant;

/* The corner player of that style, with a share of random moves. */
static void
play (guint style, guint seed, guint slip_percent, guint most_moves)
{
  g_auto (TfStranger) stranger = tf_stranger_new (style);
  g_autoptr (TfRecord) record = tf_record_new_dealt (TF_CLASSIC, TF_DEFAULT_SIZE, seed);
  g_autoptr (GString) moves = g_string_new (NULL);

  tf_player_play_until (&(TfPlayer){ .slip_percent = slip_percent, .stranger = &stranger }, record,
                        most_moves);
  for (guint i = 0; i < tf_record_get_length (record); i++)
    g_string_append_c (moves, tf_direction_letter (tf_record_get_turn (record, i).direction));

  tf_process_run ("twofold --seed %u", seed);
  tf_player_await_idle ();
  tf_input_push (moves->str);
  tf_player_await_idle ();
}

/* The library of someone who is getting better, and is in the middle of a good game. */
static void
fill_library (void)
{
  tf_player_launch ("");
  for (guint game = 1; game <= N_LOST_GAMES; game++)
    play (game % TF_N_STRANGERS, game, (N_LOST_GAMES - game) / 2, G_MAXUINT);
  play (TF_PUPIL, 0, 0, 900);
  tf_player_signal (SIGTERM);
}

static void
round_corners (cairo_t *cr, int width, int height)
{
  const int radius = CORNER_RADIUS;

  cairo_arc (cr, width - radius, height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, radius, height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, radius, radius, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, width - radius, radius, radius, 3 * G_PI_2, 2 * G_PI);
}

static void
take_screenshot (const TfScene *scene)
{
  /* A popover may reach past the window. */
  const TfArea area = scene->kind == TF_SCENE_POPOVER ? tf_screen_get_area ()
                                                      : tf_screen_locate (tf_screen_get_active ());
  g_autofree char *path = g_strdup_printf ("%s/%s-%s.png", folder, scene->name, variant);
  g_autoptr (TfCamera) camera = tf_camera_new (area);
  g_autoptr (GBytes) pixels = tf_camera_get_picture (camera);
  cairo_surface_t *window = cairo_image_surface_create_for_data (
      (guchar *) g_bytes_get_data (pixels, NULL), CAIRO_FORMAT_RGB24, area.width, area.height,
      area.width * (int) sizeof (guint32));
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  cairo_t *cr = cairo_create (image);

  /* What a compositor would add. */
  round_corners (cr, area.width, area.height);
  cairo_set_source_surface (cr, window, 0, 0);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.4);
  cairo_stroke (cr);

  if (cairo_surface_write_to_png (image, path) != CAIRO_STATUS_SUCCESS)
    g_error ("Could not write %s", path);

  cairo_destroy (cr);
  cairo_surface_destroy (image);
  cairo_surface_destroy (window);
}

static gboolean
is (const char *word)
{
  return strstr (variant, word) != NULL;
}

static void
visit (const TfScene *scene)
{
  if (is ("narrow") && scene->kind != TF_SCENE_POPOVER)
    tf_player_shrink (360, 720);
  take_screenshot (scene);
}

static void
apply_variant (void)
{
  tf_screen_set_text_percent (is ("large") ? 200 : 100);
  tf_player_set_desktop_setting ("gtk-decoration-layout=:close\ngtk-font-name=Cantarell 11");
  tf_process_setenv ("ADW_DEBUG_HIGH_CONTRAST", is ("contrast") ? "1" : NULL);
  tf_player_set_setting ("style", is ("dark") ? "dark" : "light");
  tf_player_set_setting ("palette", is ("amber") ? "amber" : is ("warm") ? "warm" : "twofold");

  if (is ("pseudo"))
    tf_player_use_pseudo_locale ();

  if (is ("narrow") || is ("wide"))
    tf_player_set_setting ("window-width", is ("narrow") ? "360" : "920");
}

int
main (int argc, char **argv)
{
  g_autofree char *library = NULL;

  if (argc < 3) {
    g_printerr ("Usage: take-screenshots FOLDER VARIANT...\n");
    return EXIT_FAILURE;
  }

  folder = argv[1];
  tf_player_start_afresh ();
  library = tf_player_build_path ("twofold");
  fill_library ();

  for (int i = 2; i < argc; i++) {
    variant = argv[i];
    tf_player_start_afresh ();
    tf_process_run ("cp -r '%s' .", library);
    apply_variant ();

    tf_player_launch ("");
    tf_player_await_idle ();
    tf_scenes_visit (visit);
    tf_player_signal (SIGTERM);
  }

  return EXIT_SUCCESS;
}
