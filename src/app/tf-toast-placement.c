#include "tf-toast-placement.h"

#include "tf-container.h"
#include "tf-follow-page.h"
#include "tf-page.h"
#include "tf-play-page.h"

static gboolean
place_child (GtkOverlay *overlay, GtkWidget *child, GdkRectangle *place, TfNavigationView *pages)
{
  GtkWidget *page = tf_navigation_view_get_top (pages);
  graphene_rect_t room;

  if (!TF_IS_TOAST (child))
    return FALSE;

  /* Every page fills the overlay. */
  room = TF_IS_PAGE (page) ? tf_page_get_spare_room (TF_PAGE (page))
                           : tf_play_page_get_spare_room (TF_PLAY_PAGE (page));
  *place = tf_children_cover (child, &room);
  return TRUE;
}

static void
on_page_pushed (TfToast *toast, GtkWidget *page)
{
  /* That page opens by itself, as the place where the game just chosen is played. */
  if (!TF_IS_FOLLOW_PAGE (page))
    tf_toast_dismiss (toast);
}

void
tf_toast_placement_attach (GtkOverlay *overlay, TfToast *toast, TfNavigationView *pages)
{
  g_return_if_fail (GTK_IS_OVERLAY (overlay));
  g_return_if_fail (TF_IS_TOAST (toast));
  g_return_if_fail (TF_IS_NAVIGATION_VIEW (pages));

  g_signal_connect_object (overlay, "get-child-position", G_CALLBACK (place_child), pages,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (pages, "pushed", G_CALLBACK (on_page_pushed), toast, G_CONNECT_SWAPPED);
}
