#pragma once

#include "tf-banners.h"
#include "tf-game.h"

/* Messages on the play page lie over its row of scores, so that they neither move the board nor
 * cover a control. The stage is the overlay that holds the scores. */

/* In the stage's coordinates. While the scores are hidden it is the stage's top edge. */
graphene_rect_t tf_message_room_find (GtkOverlay *stage, GtkWidget *scores);

/* Puts the banners, an overlay of the stage, there, or just above where that is free. Offers step
 * aside while the game is played. */
void tf_message_room_hold (GtkOverlay *stage, GtkWidget *scores, TfBanners *banners, TfGame *game);
