#include "tf-message-room.h"

#include "tf-container.h"

#define MARGIN 12
#define SPACING 6

graphene_rect_t
tf_message_room_find (GtkOverlay *stage, GtkWidget *scores)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (stage)) - 2 * MARGIN;
  graphene_rect_t room;

  if (gtk_widget_is_visible (scores)
      && gtk_widget_compute_bounds (scores, GTK_WIDGET (stage), &room))
    return room;

  return GRAPHENE_RECT_INIT (MARGIN, 0, (float) width, 0);
}

static gboolean
place_banners (GtkOverlay *stage, GtkWidget *child, GdkRectangle *place, GtkWidget *scores)
{
  graphene_rect_t room;
  int top = 0;

  if (!TF_IS_BANNERS (child))
    return FALSE;

  room = tf_message_room_find (stage, scores);
  /* With no banner it must not come between the pointer and the scores. */
  if (tf_children_first (child) == NULL)
    room.size.height = 0;
  *place = tf_children_cover (child, &room);

  top = place->y - SPACING - place->height;
  if (top < 0)
    top = MAX (0, place->y + (int) room.size.height - place->height);
  place->y = top;
  return TRUE;
}

static void
on_board_changed (TfBanners *banners, const TfChange *change, TfGame *game)
{
  tf_banners_show_offers (banners, change->kind == TF_CHANGE_LOAD || tf_game_is_over (game));
}

void
tf_message_room_hold (GtkOverlay *stage, GtkWidget *scores, TfBanners *banners, TfGame *game)
{
  g_return_if_fail (GTK_IS_OVERLAY (stage));
  g_return_if_fail (TF_IS_BANNERS (banners));

  g_signal_connect_object (stage, "get-child-position", G_CALLBACK (place_banners), scores,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (game, "board-changed", G_CALLBACK (on_board_changed), banners,
                           G_CONNECT_SWAPPED);
}
