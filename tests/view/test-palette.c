#include "tf-palette.h"
#include "tf-vision.h"

/* Differences in Oklab. */
#define JUST_SEEN 0.02
#define CLEARLY 0.05
#define AT_A_GLANCE 0.07

#define RANK_OF_2048 11

typedef struct {
  TfPaletteId id;
  gboolean dark;
  gboolean high_contrast;
} Style;

static TfPalette
palette_of (const Style *style)
{
  TfPalette palette;

  tf_palette_init (&palette, style->id, style->dark, style->high_contrast);
  return palette;
}

static double
lightness (const GdkRGBA *color)
{
  return tf_vision_see (TF_VISION_FULL, color).lightness;
}

static void
assert_apart (const TfPalette *palette, TfVision vision, int rank, int other, double least)
{
  const double difference =
      tf_vision_difference (vision, &palette->tiles[rank].fill, &palette->tiles[other].fill);

  if (difference < least)
    g_test_fail_printf ("In vision %u, ranks %d and %d are only %.3f apart", vision, rank, other,
                        difference);
}

static void
test_legible (gconstpointer data)
{
  const Style *style = data;
  const TfPalette palette = palette_of (style);

  g_assert_cmpfloat (palette.outline.alpha, ==, style->high_contrast ? 1 : 0);
  g_assert_cmpint (palette.dark, ==, style->dark);
  g_assert_cmpint (lightness (&palette.tray) < 0.5, ==, style->dark);
  g_assert_cmpfloat (tf_vision_contrast (&palette.outline, &palette.tray), >=, 7);

  for (TfRank rank = 1; rank <= TF_MAX_RANK; rank++) {
    const TfTileColors *tile = &palette.tiles[rank];

    g_assert_true (gdk_rgba_is_opaque (&tile->fill));
    g_assert_cmpfloat (tf_vision_contrast (&tile->fill, &tile->text), >=,
                       style->high_contrast ? 7 : 4.5);
    g_assert_cmpfloat (tf_vision_difference (TF_VISION_FULL, &tile->fill, &palette.tray), >=,
                       AT_A_GLANCE);
    assert_apart (&palette, TF_VISION_FULL, rank, 0, AT_A_GLANCE);

    for (int near = rank + 1; near <= MIN (rank + 3, TF_MAX_RANK); near++)
      assert_apart (&palette, TF_VISION_FULL, rank, near, AT_A_GLANCE);
  }
}

static void
test_colour_blind (gconstpointer style)
{
  const TfPalette palette = palette_of (style);

  for (TfVision vision = TF_VISION_PROTANOPIA; vision < TF_N_VISIONS; vision++) {
    for (TfRank rank = 1; rank <= TF_MAX_RANK; rank++) {
      assert_apart (&palette, vision, rank, rank - 1, CLEARLY);
      assert_apart (&palette, vision, rank, 0, CLEARLY);
    }
  }
}

/* Up to 2048 each tile is lighter than the last, and further from an empty cell. There is little
 * room above that, so the later ones need only outshine 2048. */
static void
test_prominence (gconstpointer style)
{
  const TfPalette palette = palette_of (style);
  const GdkRGBA *empty = &palette.tiles[0].fill;

  for (TfRank rank = 1; rank <= TF_MAX_RANK; rank++) {
    const GdkRGBA *fill = &palette.tiles[rank].fill;
    const GdkRGBA *lesser = &palette.tiles[MIN (rank - 1, RANK_OF_2048)].fill;

    g_assert_cmpfloat (lightness (fill), >, lightness (lesser));
    if (rank <= RANK_OF_2048)
      g_assert_cmpfloat (tf_vision_difference (TF_VISION_FULL, fill, empty), >,
                         tf_vision_difference (TF_VISION_FULL, lesser, empty));
  }
}

static void
test_golden_goal (gconstpointer style)
{
  const TfPalette palette = palette_of (style);
  const TfOklab goal = tf_vision_see (TF_VISION_FULL, &palette.tiles[RANK_OF_2048].fill);

  g_assert_cmpfloat (goal.lightness, >, 0.85);
  g_assert_cmpfloat (goal.b, >, 0.15);
}

static void
test_amber_board (void)
{
  const TfPalette palette = palette_of (&(Style){ .id = TF_PALETTE_AMBER });
  g_autofree char *tray = gdk_rgba_to_string (&palette.tray);
  g_autofree char *cell = gdk_rgba_to_string (&palette.tiles[0].fill);

  g_assert_cmpstr (tray, ==, "rgb(220,160,20)");
  g_assert_cmpstr (cell, ==, "rgb(230,210,170)");
}

/* CSS's "green" is oklab(0.51975 -0.1403 0.10768). */
static void
test_oklab (void)
{
  const TfOklab green = tf_vision_see (TF_VISION_FULL, &(GdkRGBA){ 0, 128 / 255.0F, 0, 1 });

  g_assert_cmpfloat_with_epsilon (green.lightness, 0.51975, 1e-4);
  g_assert_cmpfloat_with_epsilon (green.a, -0.1403, 1e-4);
  g_assert_cmpfloat_with_epsilon (green.b, 0.10768, 1e-4);
}

/* Each pair differs in what one kind of cone sees, so just those who lack it confuse the two. */
static void
test_confusions (void)
{
  static const char *const pairs[TF_N_VISIONS][2] = {
    [TF_VISION_PROTANOPIA] = { "#459c95", "#c28e95" },
    [TF_VISION_DEUTERANOPIA] = { "#c27c97", "#45a993" },
    [TF_VISION_TRITANOPIA] = { "#8b9d45", "#9e8cc2" },
  };

  for (TfVision lack = TF_VISION_PROTANOPIA; lack < TF_N_VISIONS; lack++) {
    GdkRGBA one;
    GdkRGBA other;

    g_assert_true (gdk_rgba_parse (&one, pairs[lack][0]));
    g_assert_true (gdk_rgba_parse (&other, pairs[lack][1]));
    for (TfVision vision = 0; vision < TF_N_VISIONS; vision++)
      g_assert_cmpint (tf_vision_difference (vision, &one, &other) < JUST_SEEN, ==, vision == lack);
  }
}

static void
add_test (Style style, const char *name, GTestDataFunc test)
{
  static const char *const palettes[TF_N_PALETTES] = { "twofold", "amber", "warm" };
  g_autofree char *path =
      g_strdup_printf ("/palette/%s/%s%s/%s", palettes[style.id], style.dark ? "dark" : "light",
                       style.high_contrast ? "-high-contrast" : "", name);

  g_test_add_data_func_full (path, g_memdup2 (&style, sizeof style), test, g_free);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/vision/oklab", test_oklab);
  g_test_add_func ("/vision/confusions", test_confusions);
  g_test_add_func ("/palette/amber/board", test_amber_board);

  for (guint i = 0; i < 4 * TF_N_PALETTES; i++) {
    const Style style = { i / 4, (i & 2) != 0, (i & 1) != 0 };

    add_test (style, "legible", test_legible);
    add_test (style, "colour-blind", test_colour_blind);
    add_test (style, "golden-goal", test_golden_goal);
    if (style.dark)
      add_test (style, "prominence", test_prominence);
  }

  return g_test_run ();
}
