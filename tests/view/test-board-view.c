#include "tf-board-view.h"
#include "tf-cell.h"
#include "tf-fixtures.h"
#include "tf-game-private.h"
#include "tf-renderer.h"
#include "tf-theme.h"
#include "tf-tile-number.h"
#include "tf-tray.h"

#include <adwaita.h>

#define BOARD "2 0 0 2/0 0 0 0/0 4 0 0/0 0 0 0"

/* So long that a test is surely in mid-slide until it ends the animation itself. */
#define ENDLESS_MS 3600000

typedef struct {
  TfGame *game;
  GtkWindow *window;
  GtkGrid *grid;
} Fixture;

static void
raise_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
draw_frame (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));
  gboolean drawn = FALSE;
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &drawn);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!drawn)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

static void
animate (guint ms, gboolean system_allows)
{
  tf_theme_choose (tf_theme_get_default (), TF_PALETTE_TWOFOLD, ms);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", system_allows, NULL);
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->game = tf_game_new (tf_fixture_record (TF_CLASSIC, BOARD, 1));
  fixture->grid = g_object_new (TF_TYPE_BOARD_VIEW, NULL);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", fixture->grid, "default-width", 300,
                                  "default-height", 300, NULL);

  animate (ENDLESS_MS, TRUE);
  g_object_set (fixture->grid, "game", fixture->game, NULL);
  gtk_window_present (fixture->window);
  draw_frame (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->grid), (gpointer *) &fixture->grid);
  gtk_window_destroy (fixture->window);
  while (fixture->grid != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_finalize_object (fixture->game);
}

static TfBoard
read_shown (Fixture *fixture)
{
  TfBoard board = { .size = tf_game_get_position (fixture->game)->board.size };
  guint children = 0;

  for (int cell = 0; cell < (int) tf_size_cells (board.size); cell++)
    board.cells[cell] = tf_cell_get_shown (TF_CELL (gtk_grid_get_child_at (
        fixture->grid, cell % board.size.columns, cell / board.size.columns)));

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (fixture->grid)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    children++;
  g_assert_cmpuint (children, ==, tf_size_cells (board.size));

  return board;
}

static void
assert_shown (Fixture *fixture, const char *expected)
{
  TfBoard board;

  draw_frame (fixture);
  board = read_shown (fixture);
  tf_assert_board (&board, expected);
}

static void
test_undo_in_mid_slide (Fixture *fixture, gconstpointer unused)
{
  tf_game_move (fixture->game, TF_LEFT);
  assert_shown (fixture, BOARD);

  animate (0, TRUE);
  tf_game_move (fixture->game, TF_DOWN);
  tf_game_undo (fixture->game);
  tf_game_undo (fixture->game);
  assert_shown (fixture, BOARD);
}

static void
test_new_game_in_mid_slide (Fixture *fixture, gconstpointer unused)
{
  tf_game_move (fixture->game, TF_LEFT);
  draw_frame (fixture);

  tf_game_replace (fixture->game, tf_fixture_record (TF_CLASSIC, "8 0 0/0 0 16", 1));
  assert_shown (fixture, "8 0 0/0 0 16");
}

static void
test_reduced_animation (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *moved = NULL;

  animate (ENDLESS_MS, FALSE);
  tf_game_move (fixture->game, TF_LEFT);
  moved = tf_board_to_string (&tf_game_get_position (fixture->game)->board);
  assert_shown (fixture, moved);
}

static GBytes *
serialize (GtkSnapshot *snapshot)
{
  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);
  GBytes *bytes = gsk_render_node_serialize (node);

  gsk_render_node_unref (node);
  return bytes;
}

static void
assert_tray_is_fresh (TfTray *tray, TfSize size, int pitch)
{
  GtkSnapshot *kept = gtk_snapshot_new ();
  GtkSnapshot *fresh = gtk_snapshot_new ();
  g_autoptr (GBytes) kept_bytes = NULL;
  g_autoptr (GBytes) fresh_bytes = NULL;

  tf_tray_snapshot (tray, kept, size, pitch);
  tf_paint_tray (fresh, size, pitch);
  kept_bytes = serialize (kept);
  fresh_bytes = serialize (fresh);
  g_assert_true (g_bytes_equal (kept_bytes, fresh_bytes));
}

static void
test_tray_follows_changes (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (TfTray) tray = tf_tray_new ();

  assert_tray_is_fresh (tray, (TfSize){ 4, 4 }, 80);
  assert_tray_is_fresh (tray, (TfSize){ 4, 4 }, 81);
  assert_tray_is_fresh (tray, (TfSize){ 3, 4 }, 81);
  tf_theme_choose (tf_theme_get_default (), TF_PALETTE_AMBER, 0);
  assert_tray_is_fresh (tray, (TfSize){ 3, 4 }, 81);
}

static void
test_numbers_fit (Fixture *fixture, gconstpointer unused)
{
  /* 9x9 in the smallest window, 4x4 there, and 2x2 on a large screen. */
  static const int pitches[] = { 18, 37, 82, 480 };

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 2 * 96 * 1024, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (pitches); i++) {
    for (TfRank rank = 1; rank <= TF_MAX_RANK; rank++) {
      g_autoptr (PangoLayout) layout =
          tf_tile_number_lay_out (GTK_WIDGET (fixture->grid), rank, pitches[i]);
      g_autoptr (GString) digits = g_string_new (pango_layout_get_text (layout));
      const int tile_side = pitches[i] - 2 * tf_paint_rim (pitches[i]);
      PangoRectangle ink;

      pango_layout_get_pixel_extents (layout, &ink, NULL);
      g_assert_cmpint (MAX (ink.width, ink.height), <=, tile_side);
      g_assert_cmpint (MAX (ink.width, ink.height), >=, tile_side / 4);

      g_string_replace (digits, "\n", "", 0);
      g_assert_cmpuint (g_ascii_strtoull (digits->str, NULL, 10), ==, tf_rank_value (rank));
    }
  }
}

int
main (int argc, char **argv)
{
  tf_renderer_choose ();
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add ("/board-view/undo-in-mid-slide", Fixture, NULL, set_up, test_undo_in_mid_slide,
              tear_down);
  g_test_add ("/board-view/new-game-in-mid-slide", Fixture, NULL, set_up,
              test_new_game_in_mid_slide, tear_down);
  g_test_add ("/board-view/reduced-animation", Fixture, NULL, set_up, test_reduced_animation,
              tear_down);
  g_test_add ("/board-view/tray-follows-changes", Fixture, NULL, set_up, test_tray_follows_changes,
              tear_down);
  g_test_add ("/board-view/numbers-fit", Fixture, NULL, set_up, test_numbers_fit, tear_down);

  return g_test_run ();
}
