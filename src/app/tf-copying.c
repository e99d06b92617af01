#include "tf-copying.h"

#include "tf-copy-controller.h"
#include "tf-keys.h"
#include "tf-main-menu.h"
#include "tf-page.h"
#include "tf-paint.h"
#include "tf-theme.h"

#include <glib/gi18n.h>

/* Whatever the size of the window. */
#define PICTURE_PIXELS 720

static GdkTexture *
draw_board (GtkWidget *widget, const TfBoard *board)
{
  const int pitch = tf_paint_fit_pitch (board->size, PICTURE_PIXELS, PICTURE_PIXELS);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  tf_paint_board (snapshot, widget, tf_theme_get_palette (tf_theme_get_default ()), board, pitch);
  node = gtk_snapshot_free_to_node (snapshot);
  return gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                      node, NULL);
}

static void
on_text_copied (TfController *controller, const char *text, GtkWidget *widget)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  tf_controller_report_success (controller, _ ("Copied"));
}

static void
on_board_copied (TfController *controller, const TfBoard *board, GtkWidget *widget)
{
  g_autoptr (GdkTexture) picture = draw_board (widget, board);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), picture);
  tf_controller_report_success (controller, _ ("Copied"));
}

static void
attach (GtkWidget *widget, TfCopyController *controller, TfMessages *messages)
{
  gtk_widget_insert_action_group (widget, "copy", G_ACTION_GROUP (controller));
  tf_messages_watch_controller (messages, TF_CONTROLLER (controller));
  g_signal_connect_object (controller, "text-copied", G_CALLBACK (on_text_copied), widget,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (controller, "board-copied", G_CALLBACK (on_board_copied), widget,
                           G_CONNECT_DEFAULT);
}

void
tf_copying_attach (GtkWidget *owner, GtkWidget *page, TfGame *game, TfLibrary *library,
                   TfMessages *messages)
{
  g_autoptr (TfCopyController) controller = tf_copy_controller_new (game, library);

  g_return_if_fail (GTK_IS_WIDGET (owner));

  attach (owner, controller, messages);
  tf_keys_bind (page, TF_COMMANDS_COPYING);
}

void
tf_copying_attach_to_review (GtkWidget *page, TfReviewController *review, TfLibrary *library,
                             TfMessages *messages)
{
  g_autoptr (TfCopyController) controller = tf_copy_controller_new_for_review (review, library);
  g_autoptr (GMenuModel) menu = tf_main_menu_new_for_copying ();

  g_return_if_fail (TF_IS_PAGE (page));

  attach (page, controller, messages);
  tf_keys_bind (page, TF_COMMANDS_COPYING);
  /* Translators: a button with a menu of things to copy. */
  tf_page_add_menu (TF_PAGE (page), "edit-copy-symbolic", _ ("Copy"), menu);
}
