#include "tf-board-picture.h"

#include "tf-paint.h"
#include "tf-theme.h"
#include "tf-words.h"

struct _TfBoardPicture {
  GtkWidget parent_instance;

  TfBoard board;
  gboolean has_own_palette;
  TfPaletteId own_palette;
};

G_DEFINE_FINAL_TYPE (TfBoardPicture, tf_board_picture, GTK_TYPE_WIDGET)

static void
tf_board_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const TfBoardPicture *self = TF_BOARD_PICTURE (widget);
  const TfSize size = self->board.size;
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int pitch = tf_paint_fit_pitch (size, width, height);
  const int x = (width - pitch * size.columns) / 2;
  const int y = (height - pitch * size.rows) / 2;
  TfPalette palette = *tf_theme_get_palette (tf_theme_get_default ());

  if (self->has_own_palette)
    tf_theme_fill_palette (&palette, self->own_palette);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  tf_paint_board (snapshot, widget, &palette, &self->board, pitch);
}

static void
tf_board_picture_class_init (TfBoardPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tf_board_picture_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tf_board_picture_init (TfBoardPicture *self)
{
  self->board.size = TF_DEFAULT_SIZE;
  tf_theme_watch (GTK_WIDGET (self));
}

void
tf_board_picture_set_board (TfBoardPicture *self, const TfBoard *board)
{
  g_autofree char *label = tf_words_board (board);

  g_return_if_fail (TF_IS_BOARD_PICTURE (self));

  self->board = *board;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tf_board_picture_set_palette (TfBoardPicture *self, TfPaletteId palette)
{
  g_return_if_fail (TF_IS_BOARD_PICTURE (self));

  self->has_own_palette = TRUE;
  self->own_palette = palette;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
