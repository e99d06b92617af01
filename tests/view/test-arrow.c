#include "tf-paint.h"
#include "tf-renderer.h"
#include "tf-tile-number.h"

#include <adwaita.h>
#include <math.h>

/* The margin round a board. */
#define ROOM 12

/* Holds the ink of every number on a tile in the first cell. */
static graphene_rect_t
bound_numbers (GtkWidget *widget, int pitch)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT ((float) pitch / 2, (float) pitch / 2, 0, 0);

  for (TfRank rank = 1; rank <= TF_MAX_RANK; rank++) {
    g_autoptr (PangoLayout) layout = tf_tile_number_lay_out (widget, rank, pitch);
    PangoRectangle ink;

    pango_layout_get_pixel_extents (layout, &ink, NULL);
    graphene_rect_union (&bounds,
                         &GRAPHENE_RECT_INIT ((float) (pitch - ink.width) / 2,
                                              (float) (pitch - ink.height) / 2, (float) ink.width,
                                              (float) ink.height),
                         &bounds);
  }

  return bounds;
}

static graphene_rect_t
bound_arrow (TfSize size, int pitch, TfDirection direction)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t bounds;

  tf_paint_arrow (snapshot, size, pitch, direction, TF_ARROW_BEST);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_get_bounds (node, &bounds);
  return bounds;
}

static float
distance_to (const graphene_rect_t *rect, graphene_point_t point)
{
  return hypotf (point.x - CLAMP (point.x, rect->origin.x, rect->origin.x + rect->size.width),
                 point.y - CLAMP (point.y, rect->origin.y, rect->origin.y + rect->size.height));
}

static void
check_arrow (TfSize size, int pitch, TfDirection direction, const graphene_rect_t *numbers)
{
  const graphene_rect_t disc = bound_arrow (size, pitch, direction);
  const float reach = (float) (tf_paint_rim (pitch) + ROOM);
  graphene_rect_t room =
      GRAPHENE_RECT_INIT (0, 0, (float) (size.columns * pitch), (float) (size.rows * pitch));
  graphene_point_t centre;

  graphene_rect_inset (&room, -reach, -reach);
  g_assert_true (graphene_rect_contains_rect (&room, &disc));
  /* An icon's size, give or take a pixel. */
  g_assert_cmpfloat (disc.size.width, >=, 14);

  graphene_rect_get_center (&disc, &centre);
  for (int row = 0; row < size.rows; row++) {
    for (int column = 0; column < size.columns; column++) {
      const graphene_point_t in_cell = { centre.x - (float) (column * pitch),
                                         centre.y - (float) (row * pitch) };

      if (distance_to (numbers, in_cell) < disc.size.width / 2)
        g_error ("The arrow %c covers a number on %dx%d at pitch %d",
                 tf_direction_letter (direction), size.rows, size.columns, pitch);
    }
  }
}

static void
test_covers_no_number (void)
{
  g_autoptr (GtkWidget) widget = g_object_ref_sink (adw_bin_new ());

  /* From 9x9 at its smallest to 2x2 on a large screen. */
  for (int pitch = 18; pitch < 700; pitch += 1 + pitch / 16) {
    const graphene_rect_t numbers = bound_numbers (widget, pitch);

    for (guint8 rows = TF_MIN_SIDE; rows <= TF_MAX_SIDE; rows++)
      for (guint8 columns = TF_MIN_SIDE; columns <= TF_MAX_SIDE; columns++)
        for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
          check_arrow ((TfSize){ rows, columns }, pitch, direction, &numbers);
  }
}

int
main (int argc, char **argv)
{
  tf_renderer_choose ();
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/arrow/covers-no-number", test_covers_no_number);

  return g_test_run ();
}
