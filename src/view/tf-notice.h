#pragma once

#include "tf-game.h"

#include <gtk/gtk.h>

/* The card at the foot of the board that tells of a win or the end. It shows and hides itself, and
 * never takes the focus, so no stray key can press its buttons. */
#define TF_TYPE_NOTICE (tf_notice_get_type ())
G_DECLARE_FINAL_TYPE (TfNotice, tf_notice, TF, NOTICE, GtkBox)

void tf_notice_follow (TfNotice *self, TfGame *game);

/* Puts away the notice of a win. That of the end stays. */
void tf_notice_keep_playing (TfNotice *self);
