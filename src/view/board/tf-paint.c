#include "tf-paint.h"

#include "tf-theme.h"
#include "tf-tile-number.h"

#include <math.h>

/* Shares of the pitch. */
#define RIM_SHARE 0.05F
#define CORNER_SHARE 0.09F

/* Below this pitch a number would be a smudge, and the colour says enough. */
#define SMALLEST_NUMBERED_PITCH 14

/* The arrow reaches this far past the tray, into the board's margin. */
#define ARROW_OVERHANG 11
#define LARGEST_ARROW_RADIUS 36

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

static void
paint_tray (GtkSnapshot *snapshot, const TfPalette *palette, TfSize size, int pitch)
{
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

void
tf_paint_tray (GtkSnapshot *snapshot, TfSize size, int pitch)
{
  paint_tray (snapshot, tf_theme_get_palette (tf_theme_get_default ()), size, pitch);
}

static void
paint_tile (GtkSnapshot *snapshot, GtkWidget *widget, const TfPalette *palette, TfRank rank,
            int pitch)
{
  const GskRoundedRect outline = tile_outline (pitch);

  if (rank == 0)
    return;

  fill (snapshot, &outline, &palette->tiles[rank].fill);
  stroke (snapshot, &outline, &palette->outline, pitch);
  if (pitch >= SMALLEST_NUMBERED_PITCH)
    tf_tile_number_paint (snapshot, widget, rank, pitch, &palette->tiles[rank].text);
}

void
tf_paint_tile (GtkSnapshot *snapshot, GtkWidget *widget, TfRank rank, int pitch)
{
  paint_tile (snapshot, widget, tf_theme_get_palette (tf_theme_get_default ()), rank, pitch);
}

void
tf_paint_board (GtkSnapshot *snapshot, GtkWidget *widget, const TfPalette *palette,
                const TfBoard *board, int pitch)
{
  paint_tray (snapshot, palette, board->size, pitch);

  for (int cell = 0; cell < (int) tf_size_cells (board->size); cell++) {
    const int x = cell % board->size.columns * pitch;
    const int y = cell / board->size.columns * pitch;

    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
    paint_tile (snapshot, widget, palette, board->cells[cell], pitch);
    gtk_snapshot_restore (snapshot);
  }
}

static float
ring_width (int pitch)
{
  return MAX (2, roundf ((float) tf_paint_rim (pitch) * 0.7F));
}

/* The lining inside the frame sets it off from any tile. */
static void
paint_frame (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell, float width, GdkRGBA color,
             GdkRGBA lining)
{
  const float both = width + ring_width (pitch);
  const guint row = cell / size.columns;
  const guint column = cell % size.columns;
  GskRoundedRect outline = tile_outline (pitch);

  gsk_rounded_rect_offset (&outline, (float) (column * pitch), (float) (row * pitch));
  gsk_rounded_rect_shrink (&outline, -width, -width, -width, -width);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ both, both, both, both },
                              (GdkRGBA[]){ lining, lining, lining, lining });
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

void
tf_paint_ring (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell)
{
  const gboolean dark = tf_theme_get_palette (tf_theme_get_default ())->dark;

  paint_frame (snapshot, size, pitch, cell, ring_width (pitch), dark ? white : black,
               dark ? black : white);
}

void
tf_paint_cursor (GtkSnapshot *snapshot, TfSize size, int pitch, guint cell)
{
  paint_frame (snapshot, size, pitch, cell, 2 * ring_width (pitch), blue, white);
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

/* The largest badge that touches no number. At the top and bottom it may stand over the middle of a
 * column. At the sides, where numbers come nearer, it stands between two rows. */
static float
badge_radius (int pitch, int outside)
{
  const double beside = floor (pitch * (1 - TF_TILE_NUMBER_WIDTH) / 2);
  const double above = floor (pitch * (1 - TF_TILE_NUMBER_HEIGHT) / 2);
  double radius = MIN ((outside + above) / 2, LARGEST_ARROW_RADIUS);

  while (radius > hypot (outside + beside - radius, above))
    radius -= 0.5;

  return (float) radius;
}

void
tf_paint_arrow (GtkSnapshot *snapshot, TfSize size, int pitch, TfDirection direction,
                TfArrowKind kind)
{
  const float width = (float) (size.columns * pitch);
  const float height = (float) (size.rows * pitch);
  const int outside = tf_paint_rim (pitch) + ARROW_OVERHANG;
  const float radius = badge_radius (pitch, outside);
  const float inset = radius - (float) outside;
  const float between_rows = floorf ((float) size.rows / 2) * (float) pitch;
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
