/* Choosing how the game looks. */

#include "tf-camera.h"
#include "tf-expect.h"
#include "tf-player.h"
#include "tf-wait.h"

typedef struct {
  const char *name;
  guint32 light_tray;
  guint32 dark_tray;
} Palette;

static const Palette twofold = { "Twofold", 0xc5cad9, 0x14151d };
static const Palette amber = { "Amber", 0xdca014, 0x553403 };
static const Palette warm = { "Warm", 0xb5a391, 0x171210 };

/* In more than the odd blended pixel. */
static gboolean
shows (TfArea area, guint32 color)
{
  g_autoptr (TfCamera) camera = tf_camera_new (area);
  g_autoptr (GBytes) picture = tf_camera_get_picture (camera);
  const guint32 *pixels = g_bytes_get_data (picture, NULL);
  int count = 0;

  for (int i = 0; i < area.width * area.height; i++)
    count += (pixels[i] & 0xffffff) == color;

  return count > area.width * area.height / 20;
}

static void
expect_tray (TfRole role, const char *name, guint32 color)
{
  const TfArea area = tf_player_locate (role, name);

  tf_wait_until (shows (area, color));
}

static void
test_pictures (void)
{
  const Palette *palettes[] = { &twofold, &amber, &warm };

  tf_player_launch ("");
  tf_player_open_dialog ("Ctrl+comma");
  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    expect_tray (TF_ROLE_BUTTON, palettes[i]->name, palettes[i]->light_tray);

  tf_player_set_setting ("style", "dark");
  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    expect_tray (TF_ROLE_BUTTON, palettes[i]->name, palettes[i]->dark_tray);
}

static void
test_choose_by_keys (void)
{
  tf_player_set_setting ("palette", "amber");
  tf_player_launch ("");
  expect_tray (TF_ROLE_GRID, "Board", amber.light_tray);

  tf_player_open_dialog ("Ctrl+comma");
  tf_expect_state (TF_ROLE_BUTTON, amber.name, TF_STATE_PRESSED, TRUE);
  tf_expect_state (TF_ROLE_BUTTON, amber.name, TF_STATE_FOCUSED, TRUE);
  tf_input_press ("Right");
  tf_input_press ("space");
  tf_expect_state (TF_ROLE_BUTTON, warm.name, TF_STATE_PRESSED, TRUE);
  tf_expect_state (TF_ROLE_BUTTON, amber.name, TF_STATE_PRESSED, FALSE);

  /* Choosing it again does not let it go. */
  tf_player_click (warm.name);
  tf_player_await_idle ();
  tf_expect_state (TF_ROLE_BUTTON, warm.name, TF_STATE_PRESSED, TRUE);

  tf_player_close_dialog ("Escape");
  expect_tray (TF_ROLE_GRID, "Board", warm.light_tray);
  tf_player_relaunch ();
  expect_tray (TF_ROLE_GRID, "Board", warm.light_tray);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  tf_player_add_test ("/preferences/pictures", test_pictures);
  tf_player_add_test ("/preferences/choose-by-keys", test_choose_by_keys);

  return g_test_run ();
}
