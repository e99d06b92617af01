#include "tf-palette.h"

#include <math.h>

/* In OKLab, where about 0.02 can just be seen. */
#define AT_A_GLANCE 0.07

typedef struct {
  TfPaletteId id;
  gboolean dark;
  gboolean high_contrast;
} Style;

static double
linear (float channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
weigh (const GdkRGBA *color, double red, double green, double blue)
{
  return red * linear (color->red) + green * linear (color->green) + blue * linear (color->blue);
}

static double
contrast (const TfTileColors *tile)
{
  const double ratio = (weigh (&tile->fill, 0.2126, 0.7152, 0.0722) + 0.05)
                       / (weigh (&tile->text, 0.2126, 0.7152, 0.0722) + 0.05);

  return ratio > 1 ? ratio : 1 / ratio;
}

static double
cone_gap (const GdkRGBA *a, const GdkRGBA *b, double red, double green, double blue)
{
  return cbrt (weigh (a, red, green, blue)) - cbrt (weigh (b, red, green, blue));
}

static double
distance (const GdkRGBA *a, const GdkRGBA *b)
{
  const double l = cone_gap (a, b, 0.4122, 0.5363, 0.0514);
  const double m = cone_gap (a, b, 0.2119, 0.6807, 0.1074);
  const double s = cone_gap (a, b, 0.0883, 0.2817, 0.6300);

  return hypot (0.2105 * l + 0.7936 * m - 0.0041 * s,
                hypot (1.9780 * l - 2.4286 * m + 0.4506 * s, 0.0259 * l + 0.7828 * m - 0.8087 * s));
}

static void
test_style (gconstpointer data)
{
  const Style *style = data;
  TfPalette palette;

  tf_palette_init (&palette, style->id, style->dark, style->high_contrast);
  g_assert_cmpfloat (palette.outline.alpha, ==, style->high_contrast ? 1 : 0);

  for (TfRank rank = 1; rank <= TF_MAX_RANK; rank++) {
    const GdkRGBA *fill = &palette.tiles[rank].fill;

    g_test_message ("tile 2^%u", rank);
    g_assert_true (gdk_rgba_is_opaque (fill));
    g_assert_cmpfloat (contrast (&palette.tiles[rank]), >=, style->high_contrast ? 7 : 4.5);
    g_assert_cmpfloat (distance (fill, &palette.tiles[0].fill), >=, AT_A_GLANCE);
    g_assert_cmpfloat (distance (fill, &palette.tray), >=, AT_A_GLANCE);

    for (int near = rank + 1; near <= MIN (rank + 3, TF_MAX_RANK); near++)
      g_assert_cmpfloat (distance (fill, &palette.tiles[near].fill), >=, AT_A_GLANCE);
  }
}

static void
test_amber (void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++) {
    g_autofree char *tray = NULL;
    g_autofree char *cell = NULL;
    TfPalette palette;

    tf_palette_init (&palette, TF_PALETTE_AMBER, dark, FALSE);
    tray = gdk_rgba_to_string (&palette.tray);
    cell = gdk_rgba_to_string (&palette.tiles[0].fill);
    g_assert_cmpstr (tray, ==, "rgb(220,160,20)");
    g_assert_cmpstr (cell, ==, "rgb(230,210,170)");
  }
}

int
main (int argc, char **argv)
{
  Style styles[8];

  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++) {
    const Style style = { i & 4 ? TF_PALETTE_AMBER : TF_PALETTE_TWOFOLD, (i & 2) != 0,
                          (i & 1) != 0 };
    g_autofree char *path = g_strdup_printf ("/palette/%s/%s%s", i & 4 ? "amber" : "twofold",
                                             style.dark ? "dark" : "light",
                                             style.high_contrast ? "-high-contrast" : "");

    styles[i] = style;
    g_test_add_data_func (path, &styles[i], test_style);
  }
  g_test_add_func ("/palette/amber/board", test_amber);

  return g_test_run ();
}
