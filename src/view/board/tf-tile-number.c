#include "tf-tile-number.h"

#include <math.h>

/* A longer number is larger on two lines than on one. */
#define MOST_DIGITS_A_LINE 7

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
tf_tile_number_lay_out (GtkWidget *widget, TfRank rank, int pitch)
{
  /* By the digits on a line. Few sizes, so that few fonts are loaded and like tiles match. */
  static const double size_shares[MOST_DIGITS_A_LINE + 1] = { 0,    0.42,  0.42, 0.34,
                                                              0.27, 0.215, 0.18, 0.155 };
  g_autoptr (GString) number = g_string_new (NULL);
  PangoLayout *layout = NULL;
  gsize digits = 0;
  double pixels = 0;
  PangoRectangle ink;
  PangoRectangle box;

  g_string_printf (number, "%" G_GUINT64_FORMAT, tf_rank_value (rank));
  digits = number->len;
  if (digits > MOST_DIGITS_A_LINE) {
    digits = (digits + 1) / 2;
    g_string_insert_c (number, (gssize) digits, '\n');
  }

  layout = gtk_widget_create_pango_layout (widget, number->str);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  /* Only a font with very wide digits or tall lines goes round more than once. */
  pixels = pitch * size_shares[MIN (digits, MOST_DIGITS_A_LINE)];
  do {
    set_number_size (layout, pixels);
    pango_layout_get_pixel_extents (layout, &ink, &box);
    pixels *= 0.92;
  } while ((box.width > pitch * TF_TILE_NUMBER_WIDTH || ink.height > pitch * TF_TILE_NUMBER_HEIGHT)
           && pixels >= 1);

  return layout;
}

void
tf_tile_number_paint (GtkSnapshot *snapshot, GtkWidget *widget, TfRank rank, int pitch,
                      const GdkRGBA *color)
{
  g_autoptr (PangoLayout) layout = tf_tile_number_lay_out (widget, rank, pitch);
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
