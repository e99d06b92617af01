#include "tf-board-layout.h"
#include "tf-board-view.h"
#include "tf-caption-layout.h"
#include "tf-fixtures.h"
#include "tf-renderer.h"
#include "tf-split-layout.h"
#include "tf-wrap-box.h"

#include <adwaita.h>

static GtkWidget *
create_container (GType layout)
{
  GtkWidget *container = g_object_ref_sink (g_object_new (TF_TYPE_CONTAINER, NULL));

  gtk_widget_set_layout_manager (container, g_object_new (layout, NULL));
  return container;
}

static GtkWidget *
add_block (GtkWidget *parent, int width, int height)
{
  GtkWidget *block =
      g_object_new (ADW_TYPE_BIN, "width-request", width, "height-request", height, NULL);

  gtk_widget_set_parent (block, parent);
  return block;
}

/* Returns the least height at that width. */
static int
lay_out (GtkWidget *widget, int width, int height)
{
  const int least_height =
      tf_children_measure (widget, GTK_ORIENTATION_VERTICAL, width).minimum_size;

  gtk_widget_allocate (widget, width, MAX (height, least_height), -1, NULL);
  return least_height;
}

static GtkAllocation
place_of (GtkWidget *widget)
{
  GtkAllocation place;

  gtk_widget_get_allocation (widget, &place);
  return place;
}

static void
test_wrap_box (void)
{
  g_autoptr (GtkWidget) box = g_object_ref_sink (g_object_new (TF_TYPE_WRAP_BOX, NULL));
  GtkWidget *first = add_block (box, 50, 20);
  GtkWidget *second = add_block (box, 100, 20);

  add_block (box, 50, 20);
  add_block (box, 50, 20);

  g_assert_cmpint (lay_out (box, 418, 0), ==, 20);
  g_assert_cmpint (place_of (first).width, ==, place_of (second).width);
  g_assert_cmpint (lay_out (box, 268, 0), ==, 20);
  g_assert_cmpint (place_of (second).width, ==, 100);
  g_assert_cmpint (lay_out (box, 267, 0), ==, 2 * 20 + 6);
  g_assert_cmpint (lay_out (box, 100, 0), ==, 4 * 20 + 3 * 6);

  gtk_widget_set_direction (box, GTK_TEXT_DIR_RTL);
  lay_out (box, 418, 0);
  g_assert_cmpint (place_of (first).x, ==, 318);
}

static void
test_caption (void)
{
  g_autoptr (GtkWidget) line = create_container (TF_TYPE_CAPTION_LAYOUT);
  GtkWidget *caption = add_block (line, 40, 20);
  GtkWidget *extra = add_block (line, 36, 20);

  g_assert_cmpint (tf_children_measure (line, GTK_ORIENTATION_HORIZONTAL, -1).natural_size, ==, 40);
  lay_out (line, 100, 0);
  g_assert_cmpint (place_of (caption).x, ==, 10);
  g_assert_cmpint (place_of (extra).x, ==, 54);

  lay_out (line, 50, 0);
  g_assert_cmpint (place_of (caption).x, ==, 5);
  g_assert_false (gtk_widget_get_child_visible (extra));
}

static void
test_split (void)
{
  g_autoptr (GtkWidget) split = create_container (TF_TYPE_SPLIT_LAYOUT);
  GtkWidget *lead = add_block (split, 200, 100);
  GtkWidget *main_child = add_block (split, 200, 500);
  GtkWidget *panel = gtk_scrolled_window_new ();

  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (panel),
                                 g_object_new (ADW_TYPE_BIN, "height-request", 900, NULL));
  gtk_widget_set_parent (panel, split);

  g_assert_cmpint (lay_out (split, 360, 0), ==, 1500);
  g_assert_cmpint (place_of (main_child).y, ==, 100);
  g_assert_cmpint (place_of (panel).y, ==, 600);

  /* A long panel scrolls by itself, and does not stretch the main child out of view. */
  g_assert_cmpint (lay_out (split, 1000, 700), ==, 500);
  g_assert_cmpint (place_of (panel).height, ==, 600);
  g_assert_cmpint (place_of (main_child).height, ==, 700);
  g_assert_cmpint (place_of (panel).x, ==, place_of (main_child).width);
  g_assert_cmpint (place_of (lead).x, ==, place_of (panel).x);
  g_assert_cmpint (place_of (panel).y, ==, 100);
}

static void
test_board (void)
{
  TfChance chance = { 5 };

  for (guint round = 0; round < 100; round++) {
    const TfSize size = tf_fixture_random_size (&chance);
    const int width = 336 + (int) tf_chance_below (&chance, 1500);
    const int height = 320 + (int) tf_chance_below (&chance, 800);
    g_autoptr (TfGame) game = tf_game_new (tf_record_new_dealt (TF_CLASSIC, size, round));
    g_autoptr (GtkWidget) area = create_container (TF_TYPE_BOARD_LAYOUT);
    GtkWidget *view = g_object_new (TF_TYPE_BOARD_VIEW, "game", game, NULL);
    GtkWidget *footer = NULL;
    GtkAllocation board;

    gtk_widget_set_parent (view, area);
    footer = add_block (area, 100, 100);
    lay_out (area, width, height);
    board = place_of (view);

    g_assert_cmpfloat ((double) board.width / size.columns, ==, (double) board.height / size.rows);
    g_assert_cmpint (MIN (board.x, board.y), >=, tf_paint_rim (board.width / size.columns));
    g_assert_cmpint (place_of (footer).y, >, board.y + board.height);
    g_assert_cmpint (place_of (footer).y + 100, <=, height);
    g_assert_true (board.width > width * 0.9 || board.height > (height - 112) * 0.9);
  }
}

static void
test_board_in_large_text (void)
{
  g_autoptr (GtkWidget) area = create_container (TF_TYPE_BOARD_LAYOUT);
  GtkWidget *above = add_block (area, 100, 50);

  gtk_widget_set_parent (g_object_new (TF_TYPE_BOARD_VIEW, NULL), area);
  lay_out (area, 900, 0);
  g_assert_cmpint (place_of (above).width, ==, 336);

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * PANGO_SCALE, NULL);
  lay_out (area, 800, 0);
  g_assert_cmpint (place_of (above).width, ==, 672);
  lay_out (area, 500, 0);
  g_assert_cmpint (place_of (above).width, ==, 500);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

int
main (int argc, char **argv)
{
  tf_renderer_choose ();
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/layout/wrap-box", test_wrap_box);
  g_test_add_func ("/layout/caption", test_caption);
  g_test_add_func ("/layout/split", test_split);
  g_test_add_func ("/layout/board", test_board);
  g_test_add_func ("/layout/board-in-large-text", test_board_in_large_text);

  return g_test_run ();
}
