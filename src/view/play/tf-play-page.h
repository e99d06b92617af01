#pragma once

#include "tf-banners.h"
#include "tf-game-controller.h"
#include "tf-library.h"

/* The page with the game on it. */
#define TF_TYPE_PLAY_PAGE (tf_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TfPlayPage, tf_play_page, TF, PLAY_PAGE, GtkBox)

TfPlayPage *tf_play_page_new (TfSession *session, TfLibrary *library, TfGameController *controller,
                              GSettings *settings);

TfBanners *tf_play_page_get_banners (TfPlayPage *self);

/* The row of scores, where a toast covers no control and no hint. */
graphene_rect_t tf_play_page_get_spare_room (TfPlayPage *self);

/* Ends a pause, and puts away the news of a win. */
void tf_play_page_dismiss (TfPlayPage *self);
