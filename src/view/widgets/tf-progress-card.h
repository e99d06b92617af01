#pragma once

#include <gtk/gtk.h>

/* Says that slow work is under way, and how far it has come. It lies over the window, and takes no
 * input. Its properties are the text and the fraction. */
#define TF_TYPE_PROGRESS_CARD (tf_progress_card_get_type ())
G_DECLARE_FINAL_TYPE (TfProgressCard, tf_progress_card, TF, PROGRESS_CARD, GtkBox)
