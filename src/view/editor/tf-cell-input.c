#include "tf-cell-input.h"

static void
on_pressed (GtkGesture *click, int n_presses, double x, double y, const char *action)
{
  GtkWidget *board = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));
  const TfSize size = tf_board_view_get_size (TF_BOARD_VIEW (board));
  const double pitch = (double) gtk_widget_get_width (board) / size.columns;
  const int row = CLAMP ((int) (y / pitch), 0, size.rows - 1);
  const int column = CLAMP ((int) (x / pitch), 0, size.columns - 1);

  gtk_widget_activate_action (board, action, "u", (guint) (row * size.columns + column));
}

void
tf_cell_input_bind (TfBoardView *board, const char *choose, const char *confirm)
{
  GtkGesture *click = NULL;
  GtkEventController *keys = NULL;

  g_return_if_fail (TF_IS_BOARD_VIEW (board));

  click = gtk_gesture_click_new ();
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), (gpointer) g_intern_string (choose));
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (click));

  keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("space|Return|KP_Enter"),
                        gtk_named_action_new (confirm)));
  gtk_widget_add_controller (GTK_WIDGET (board), keys);
}
