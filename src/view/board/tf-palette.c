#include "tf-palette.h"

#include <math.h>

#define INK 0x1c1d2b
#define PAPER 0xffffff
#define HIGH_CONTRAST_RATIO 7.0F

/* The tiles from 2 to 2048 are a palette's own. */
#define N_OWN_TILES 11

typedef struct {
  guint32 tray;
  guint32 empty;
  guint32 tiles[N_OWN_TILES];
} Swatches;

/* Once round the colour wheel, from quiet small tiles to a golden goal. */
static const Swatches twofold_light = {
  0xc5cad9,
  0xd9dde8,
  { 0xffffff, 0xffedbf, 0xffc56e, 0xff9166, 0xd4364a, 0xa3247f, 0x6f45c9, 0x3d9bf5, 0x86e3e0,
    0x0c8062, 0xffd21f },
};

static const Swatches twofold_dark = {
  0x171821,
  0x262836,
  { 0x4a4f69, 0xd8cdb4, 0xf2b45a, 0xf0835a, 0xc93146, 0x9c2380, 0x6a45c7, 0x4a9df0, 0x7dd8d4,
    0x0c7d60, 0xffd21f },
};

static const Swatches amber = {
  0xdca014,
  0xe6d2aa,
  { 0xfffdf6, 0xffe066, 0xff9a4d, 0xc2410c, 0x8a1748, 0x5b3a1e, 0x66701a, 0xa9cf7a, 0x1d6b5c,
    0x3b4a8c, 0x2a1a0c },
};

/* Past the goal every palette goes round these deep shades. */
static const guint32 late_tiles[] = { 0x33366e, 0x7a1538, 0x0b5563, 0x5b1a8f,
                                      0x35570f, 0x123fa8, 0x82380c };

static GdkRGBA
color_from_hex (guint32 hex)
{
  return (GdkRGBA){ (float) (hex >> 16) / 255, (float) (hex >> 8 & 0xff) / 255,
                    (float) (hex & 0xff) / 255, 1 };
}

static float
linear_light (float channel)
{
  return channel <= 0.04045F ? channel / 12.92F : powf ((channel + 0.055F) / 1.055F, 2.4F);
}

/* As WCAG 2 defines it. */
static float
contrast (const GdkRGBA *a, const GdkRGBA *b)
{
  const GdkRGBA *colors[] = { a, b };
  float light[2];

  for (guint i = 0; i < 2; i++)
    light[i] = 0.2126F * linear_light (colors[i]->red) + 0.7152F * linear_light (colors[i]->green)
               + 0.0722F * linear_light (colors[i]->blue) + 0.05F;

  return MAX (light[0], light[1]) / MIN (light[0], light[1]);
}

static void
mix_in (GdkRGBA *color, float grey, float share)
{
  color->red += (grey - color->red) * share;
  color->green += (grey - color->green) * share;
  color->blue += (grey - color->blue) * share;
}

static TfTileColors
color_tile (guint32 fill, gboolean high_contrast)
{
  const GdkRGBA ink = color_from_hex (high_contrast ? 0 : INK);
  const GdkRGBA paper = color_from_hex (PAPER);
  TfTileColors tile = { .fill = color_from_hex (fill) };
  const gboolean is_light = contrast (&tile.fill, &ink) > contrast (&tile.fill, &paper);

  tile.text = is_light ? ink : paper;
  while (high_contrast && contrast (&tile.fill, &tile.text) < HIGH_CONTRAST_RATIO)
    mix_in (&tile.fill, is_light ? 1 : 0, 0.02F);

  return tile;
}

void
tf_palette_init (TfPalette *self, TfPaletteId id, gboolean dark, gboolean high_contrast)
{
  const Swatches *twofold = dark ? &twofold_dark : &twofold_light;
  const Swatches *swatches = id == TF_PALETTE_AMBER ? &amber : twofold;

  self->tray = color_from_hex (swatches->tray);
  self->outline = color_from_hex (swatches == &twofold_dark ? PAPER : 0);
  self->outline.alpha = high_contrast ? 1 : 0;
  self->tiles[0] = color_tile (swatches->empty, FALSE);

  for (guint i = 0; i < TF_MAX_RANK; i++) {
    const guint32 fill = i < N_OWN_TILES
                             ? swatches->tiles[i]
                             : late_tiles[(i - N_OWN_TILES) % G_N_ELEMENTS (late_tiles)];

    self->tiles[i + 1] = color_tile (fill, high_contrast);
  }
}
