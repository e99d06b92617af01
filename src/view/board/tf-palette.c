#include "tf-palette.h"

#include <math.h>

#define BLACK 0x000000
#define WHITE 0xffffff
#define HIGH_CONTRAST_RATIO 7.0F

/* The tiles from 2 to 2048 are a palette's own. */
#define N_OWN_TILES 11

typedef struct {
  guint32 tray;
  guint32 empty;
  /* For the numbers on light tiles. */
  guint32 ink;
  guint32 tiles[N_OWN_TILES];
} Swatches;

/* Once round the colour wheel, from quiet small tiles to a golden goal. */
static const Swatches twofold_light = {
  .tray = 0xc5cad9,
  .empty = 0xd9dde8,
  .ink = 0x1c1d2b,
  .tiles = { 0xffffff, 0xffedbf, 0xffc56e, 0xff9166, 0xd4364a, 0xa3247f, 0x6f45c9, 0x3d9bf5,
             0x67d5cf, 0x0c8062, 0xffd21f },
};

/* In each dark form, a tile is lighter than the one before it. */
static const Swatches twofold_dark = {
  .tray = 0x14151d,
  .empty = 0x21232f,
  .ink = 0x1c1d2b,
  .tiles = { 0x363950, 0x364483, 0x7a41a7, 0xb8400c, 0xdc234f, 0xeb62bc, 0xad8bff, 0x67baff,
             0x3ddad7, 0x78eb8c, 0xffdc2e },
};

/* Stones in an amber setting: turquoise, sapphire, amethyst and ruby. */
static const Swatches amber_light = {
  .tray = 0xdca014,
  .empty = 0xe6d2aa,
  .ink = 0x2b1c08,
  .tiles = { 0xfffdf6, 0xb4f0e4, 0x61d9cc, 0x22b0c8, 0x0f6fb0, 0x2b3fa8, 0x8a48dc, 0xc0288f,
             0xb5122e, 0xff7447, 0xfeeb33 },
};

static const Swatches amber_dark = {
  .tray = 0x553403,
  .empty = 0x261804,
  .ink = 0x2b1c08,
  .tiles = { 0x314149, 0x0a5d51, 0x076992, 0x0472ce, 0x8053f7, 0xb677fa, 0xec76cf, 0xff8e95,
             0xffaf4c, 0xffc895, 0xfee537 },
};

/* Cream, orange and red up to 64, and then golds. */
static const Swatches warm_light = {
  .tray = 0xb5a391,
  .empty = 0xcbbcab,
  .ink = 0x33200f,
  .tiles = { 0xfdf7ee, 0xf7e2bc, 0xfbb871, 0xf78b45, 0xd3401f, 0xa3161c, 0xfae37c, 0xf0bd2b,
             0xe09410, 0xb45a00, 0xffd70f },
};

static const Swatches warm_dark = {
  .tray = 0x171210,
  .empty = 0x27201c,
  .ink = 0x33200f,
  .tiles = { 0x413832, 0x693f14, 0x943042, 0xb33000, 0xdb3336, 0xf56a47, 0xfa8c14, 0xffa075,
             0xf1bd26, 0xffcd8d, 0xfde935 },
};

static const struct {
  const Swatches *light;
  const Swatches *dark;
} palettes[TF_N_PALETTES] = {
  [TF_PALETTE_TWOFOLD] = { &twofold_light, &twofold_dark },
  [TF_PALETTE_AMBER] = { &amber_light, &amber_dark },
  [TF_PALETTE_WARM] = { &warm_light, &warm_dark },
};

/* Past the goal every palette goes round the shades that stand out most from its board. */
static const guint32 late_on_light[] = { 0x33366e, 0x7a1538, 0x0b5563, 0x5b198e,
                                         0x39570a, 0x103fa9, 0x82380c };
static const guint32 late_on_dark[] = {
  0xffffff, 0xd4ff7e, 0xb4f4ff, 0xfbfbb4, 0xfdd9fc, 0xa8ffcf
};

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

static TfTileColors
color_tile (guint32 fill, guint32 ink)
{
  const GdkRGBA white = color_from_hex (WHITE);
  TfTileColors tile = { color_from_hex (fill), color_from_hex (ink) };

  if (contrast (&tile.fill, &white) >= contrast (&tile.fill, &tile.text))
    tile.text = white;

  return tile;
}

/* Takes a fill a small step away from the black or white of its text. */
static void
step_away (GdkRGBA *fill, const GdkRGBA *text)
{
  const float share = 0.02F;

  fill->red += (1 - text->red - fill->red) * share;
  fill->green += (1 - text->green - fill->green) * share;
  fill->blue += (1 - text->blue - fill->blue) * share;
}

/* All fills with the same text move together, so that they keep their order and stay apart. */
static void
raise_contrast (TfPalette *self, const TfTileColors *tile)
{
  while (contrast (&tile->fill, &tile->text) < HIGH_CONTRAST_RATIO) {
    for (guint rank = 0; rank <= TF_MAX_RANK; rank++)
      if (gdk_rgba_equal (&self->tiles[rank].text, &tile->text))
        step_away (&self->tiles[rank].fill, &tile->text);

    if (gdk_rgba_equal (&self->outline, &tile->text))
      step_away (&self->tray, &tile->text);
  }
}

static guint32
late_fill (guint index, gboolean dark)
{
  return dark ? late_on_dark[index % G_N_ELEMENTS (late_on_dark)]
              : late_on_light[index % G_N_ELEMENTS (late_on_light)];
}

void
tf_palette_init (TfPalette *self, TfPaletteId id, gboolean dark, gboolean high_contrast)
{
  const Swatches *swatches = dark ? palettes[id].dark : palettes[id].light;
  const guint32 ink = high_contrast ? BLACK : swatches->ink;

  self->dark = dark;
  self->tray = color_from_hex (swatches->tray);
  self->outline = color_from_hex (dark ? WHITE : BLACK);
  self->outline.alpha = high_contrast ? 1 : 0;

  self->tiles[0] = color_tile (swatches->empty, ink);
  for (guint i = 0; i < TF_MAX_RANK; i++)
    self->tiles[i + 1] =
        color_tile (i < N_OWN_TILES ? swatches->tiles[i] : late_fill (i - N_OWN_TILES, dark), ink);

  for (guint rank = 1; high_contrast && rank <= TF_MAX_RANK; rank++)
    raise_contrast (self, &self->tiles[rank]);
}
