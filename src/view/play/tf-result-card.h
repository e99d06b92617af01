#pragma once

#include "tf-milestones.h"

#include <gtk/gtk.h>

/* The card under the board that tells of a win or the end. It shows and hides itself, and
 * never takes the focus, so no stray key can press its buttons. Its properties are the game, and
 * the library, which knows the streak. */
#define TF_TYPE_RESULT_CARD (tf_result_card_get_type ())
G_DECLARE_FINAL_TYPE (TfResultCard, tf_result_card, TF, RESULT_CARD, GtkBox)

/* With these it also tells of a new best score, or of a first win. */
void tf_result_card_set_milestones (TfResultCard *self, TfMilestones *milestones);

/* Puts away the news of a win. That of the end stays. */
void tf_result_card_keep_playing (TfResultCard *self);
