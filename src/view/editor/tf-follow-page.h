#pragma once

#include "tf-follow-controller.h"
#include "tf-page.h"

/* Where the player copies a game that is played elsewhere: each push, and then its new tiles. */
#define TF_TYPE_FOLLOW_PAGE (tf_follow_page_get_type ())
G_DECLARE_FINAL_TYPE (TfFollowPage, tf_follow_page, TF, FOLLOW_PAGE, TfPage)

GtkWidget *tf_follow_page_new (TfFollowController *controller);
