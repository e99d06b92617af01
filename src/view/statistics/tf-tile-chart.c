#include "tf-tile-chart.h"

#include "tf-board-picture.h"
#include "tf-words.h"

#define TILE_SIDE 44

struct _TfTileChart {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TfTileChart, tf_tile_chart, ADW_TYPE_BIN)

static void
tf_tile_chart_class_init (TfTileChartClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chart");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tf_tile_chart_init (TfTileChart *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
add_bar (GtkGrid *grid, TfRank rank, double length, const char *count)
{
  const int row = TF_MAX_RANK - rank;
  TfBoardPicture *tile = g_object_new (TF_TYPE_BOARD_PICTURE, "width-request", TILE_SIDE,
                                       "height-request", TILE_SIDE, NULL);

  tf_board_picture_set_board (tile, &(TfBoard){ { 1, 1 }, { rank } });
  gtk_grid_attach (grid, GTK_WIDGET (tile), 0, row, 1, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", length, "hexpand", TRUE,
                                 "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   1, row, 1, 1);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", count, "xalign", 1.0, NULL), 2, row,
                   1, 1);
}

void
tf_tile_chart_show (TfTileChart *self, const guint games[TF_MAX_RANK + 1])
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  g_autoptr (GString) description = g_string_new (NULL);
  guint most = 0;

  g_return_if_fail (TF_IS_TILE_CHART (self));

  for (TfRank rank = 1; rank <= TF_MAX_RANK; rank++)
    most = MAX (most, games[rank]);

  for (TfRank rank = TF_MAX_RANK; rank > 0; rank--) {
    g_autofree char *tile = tf_words_tile (rank);
    g_autofree char *count = tf_words_games (games[rank]);

    if (games[rank] > 0) {
      add_bar (grid, rank, (double) games[rank] / most, count);
      tf_words_add_figure (description, tile, count);
    }
  }

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description->str, -1);
}
