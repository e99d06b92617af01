#include "tf-board-picture.h"

#include "tf-paint.h"
#include "tf-theme.h"
#include "tf-words.h"

struct _TfBoardPicture {
  GtkWidget parent_instance;

  TfBoard board;
};

G_DEFINE_FINAL_TYPE (TfBoardPicture, tf_board_picture, GTK_TYPE_WIDGET)

static void
shift (GtkSnapshot *snapshot, int x, int y)
{
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
}

static void
tf_board_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const TfBoard *board = &TF_BOARD_PICTURE (widget)->board;
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int pitch = tf_paint_fit_pitch (board->size, width, height);

  shift (snapshot, (width - pitch * board->size.columns) / 2,
         (height - pitch * board->size.rows) / 2);
  tf_paint_tray (snapshot, board->size, pitch);

  for (int cell = 0; cell < (int) tf_size_cells (board->size); cell++) {
    gtk_snapshot_save (snapshot);
    shift (snapshot, cell % board->size.columns * pitch, cell / board->size.columns * pitch);
    tf_paint_tile (snapshot, widget, board->cells[cell], pitch);
    gtk_snapshot_restore (snapshot);
  }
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
