#include "tf-paint.h"

#include "tf-theme.h"

#include <math.h>

/* Shares of the pitch. */
#define RIM_SHARE 0.05F
#define CORNER_SHARE 0.09F
#define NUMBER_WIDTH_SHARE 0.76

/* Below this pitch a number would be a smudge, and the colour says enough. */
#define SMALLEST_NUMBERED_PITCH 14

/* A longer number is larger on two lines than on one. */
#define MOST_DIGITS_A_LINE 7

/* For the marks on a board. */
static const GdkRGBA blue = { 0.08F, 0.36F, 0.82F, 1 };
static const GdkRGBA white = { 1, 1, 1, 1 };
static const GdkRGBA black = { 0.11F, 0.11F, 0.17F, 1 };

int
tf_paint_rim (int pitch)
{
  return MAX (1, (int) lroundf ((float) pitch * RIM_SHARE));
}

int
tf_paint_fit_pitch (TfSize size, int width, int height)
{
  int pitch = MIN (width / size.columns, height / size.rows);

  while (pitch > 1
         && 2 * tf_paint_rim (pitch)
                > MIN (width - pitch * size.columns, height - pitch * size.rows))
    pitch--;

  return MAX (pitch, 1);
}

static GskRoundedRect
cells_outline (TfSize size, int pitch, int outset, float corner_share)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, (float) (size.columns * pitch), (float) (size.rows * pitch));
  GskRoundedRect outline;

  graphene_rect_inset (&bounds, (float) -outset, (float) -outset);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, roundf ((float) pitch * corner_share));
  return outline;
}

static GskRoundedRect
tile_outline (int pitch)
{
  return cells_outline ((TfSize){ 1, 1 }, pitch, -tf_paint_rim (pitch), CORNER_SHARE);
}

static void
fill (GtkSnapshot *snapshot, const GskRoundedRect *outline, const GdkRGBA *color)
{
  gtk_snapshot_push_rounded_clip (snapshot, outline);
  gtk_snapshot_append_color (snapshot, color, &outline->bounds);
  gtk_snapshot_pop (snapshot);
}

static void
stroke (GtkSnapshot *snapshot, const GskRoundedRect *outline, const GdkRGBA *color, int pitch)
{
  const float width = MAX (1, roundf ((float) pitch / 50));

  if (!gdk_rgba_is_clear (color))
    gtk_snapshot_append_border (snapshot, outline, (float[]){ width, width, width, width },
                                (GdkRGBA[]){ *color, *color, *color, *color });
}

void
tf_paint_tray (GtkSnapshot *snapshot, TfSize size, int pitch)
{
  const TfPalette *palette = tf_theme_get_palette (tf_theme_get_default ());
  const GskRoundedRect tray =
      cells_outline (size, pitch, tf_paint_rim (pitch), CORNER_SHARE + 1.5F * RIM_SHARE);

  fill (snapshot, &tray, &palette->tray);
  stroke (snapshot, &tray, &palette->outline, pitch);

  for (int row = 0; row < size.rows; row++) {
    for (int column = 0; column < size.columns; column++) {
      GskRoundedRect slot = tile_outline (pitch);

      gsk_rounded_rect_offset (&slot, (float) (column * pitch), (float) (row * pitch));
      fill (snapshot, &slot, &palette->tiles[0].fill);
    }
  }
}

static void
set_number_size (PangoLayout *layout, double pixels)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, MAX (1, floor (pixels)) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

PangoLayout *
tf_paint_lay_out_number (GtkWidget *widget, TfRank rank, int pitch)
{
  /* By the digits on a line. Few sizes, so that few fonts are loaded and like tiles match. */
  static const double size_shares[MOST_DIGITS_A_LINE + 1] = { 0,    0.42,  0.42, 0.34,
                                                              0.27, 0.215, 0.18, 0.155 };
  g_autoptr (GString) number = g_string_new (NULL);
  PangoLayout *layout = NULL;
  gsize digits = 0;
  double pixels = 0;
  int width = 0;

  g_string_printf (number, "%" G_GUINT64_FORMAT, tf_rank_value (rank));
  digits = number->len;
  if (digits > MOST_DIGITS_A_LINE) {
    digits = (digits + 1) / 2;
    g_string_insert_c (number, (gssize) digits, '\n');
  }

  layout = gtk_widget_create_pango_layout (widget, number->str);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  /* Only a font with very wide digits goes round more than once. */
  pixels = pitch * size_shares[MIN (digits, MOST_DIGITS_A_LINE)];
  do {
    set_number_size (layout, pixels);
    pango_layout_get_pixel_size (layout, &width, NULL);
    pixels *= 0.92;
  } while (width > pitch * NUMBER_WIDTH_SHARE && pixels >= 1);

  return layout;
}

static void
paint_number (GtkSnapshot *snapshot, GtkWidget *widget, TfRank rank, int pitch,
              const GdkRGBA *color)
{
  g_autoptr (PangoLayout) layout = tf_paint_lay_out_number (widget, rank, pitch);
  PangoRectangle ink;
  PangoRectangle box;
  int x = 0;
  int y = 0;

  /* Digits have no descenders, so they are centred by their ink. */
  pango_layout_get_pixel_extents (layout, &ink, &box);
  x = (pitch - box.width) / 2 - box.x;
  y = (pitch - ink.height) / 2 - ink.y;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

void
tf_paint_tile (GtkSnapshot *snapshot, GtkWidget *widget, TfRank rank, int pitch)
{
  const TfPalette *palette = tf_theme_get_palette (tf_theme_get_default ());
  const GskRoundedRect outline = tile_outline (pitch);

  if (rank == 0)
    return;

  fill (snapshot, &outline, &palette->tiles[rank].fill);
  stroke (snapshot, &outline, &palette->outline, pitch);
  if (pitch >= SMALLEST_NUMBERED_PITCH)
    paint_number (snapshot, widget, rank, pitch, &palette->tiles[rank].text);
}

/* Dark outside and light inside, so that it shows on any tile and any tray. */
static float
ring_width (int pitch)
{
  return MAX (2, roundf ((float) tf_paint_rim (pitch) * 0.7F));
}

/* The white line inside makes it show on any tile. */
static void
paint_frame (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell, float width, GdkRGBA color)
{
  const float both = width + ring_width (pitch);
  const guint row = cell / size.columns;
  const guint column = cell % size.columns;
  GskRoundedRect outline = tile_outline (pitch);

  gsk_rounded_rect_offset (&outline, (float) (column * pitch), (float) (row * pitch));
  gsk_rounded_rect_shrink (&outline, -width, -width, -width, -width);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ both, both, both, both },
                              (GdkRGBA[]){ white, white, white, white });
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

void
tf_paint_ring (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell)
{
  paint_frame (snapshot, size, pitch, cell, ring_width (pitch), black);
}

void
tf_paint_cursor (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell)
{
  paint_frame (snapshot, size, pitch, cell, 2 * ring_width (pitch), blue);
}

/* Draws an arrow to the left in a disc of radius 1. The two kinds differ in fill, not in hue. */
static void
draw_badge (cairo_t *cr, TfArrowKind kind)
{
  cairo_arc (cr, 0, 0, 0.92, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, kind == TF_ARROW_BEST ? &blue : &white);
  cairo_fill_preserve (cr);

  gdk_cairo_set_source_rgba (cr, kind == TF_ARROW_BEST ? &white : &black);
  cairo_set_line_width (cr, 0.12);
  cairo_stroke (cr);

  cairo_move_to (cr, 0.46, 0);
  cairo_line_to (cr, -0.42, 0);
  cairo_move_to (cr, -0.04, -0.42);
  cairo_line_to (cr, -0.46, 0);
  cairo_line_to (cr, -0.04, 0.42);
  cairo_set_line_width (cr, 0.2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
tf_paint_arrow (GtkSnapshot *snapshot, TfSize size, int pitch, TfDirection direction,
                TfArrowKind kind)
{
  const float width = (float) (size.columns * pitch);
  const float height = (float) (size.rows * pitch);
  const float radius = CLAMP ((float) pitch * 0.24F, 12, 36);
  /* To keep off the numbers, the badge straddles the rim, and at the sides sits between rows. */
  const float between_rows = floorf ((float) size.rows / 2) * (float) pitch;
  const float inset = radius - (float) tf_paint_rim (pitch) - 8;
  const graphene_point_t walls[TF_N_DIRECTIONS] = {
    [TF_LEFT] = { inset, between_rows },
    [TF_UP] = { width / 2, inset },
    [TF_RIGHT] = { width - inset, between_rows },
    [TF_DOWN] = { width / 2, height - inset },
  };
  const graphene_point_t centre = walls[direction];
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius));

  cairo_translate (cr, (double) centre.x, (double) centre.y);
  cairo_scale (cr, (double) radius, (double) radius);
  cairo_rotate (cr, direction * G_PI_2);
  draw_badge (cr, kind);
  cairo_destroy (cr);
}
