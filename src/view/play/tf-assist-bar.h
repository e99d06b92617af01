#pragma once

#include "tf-advisor.h"

#include <gtk/gtk.h>

/* The row under the board: the Hint and Autoplay buttons, and between them the hint, the pace of
 * autoplay, or a caption. Its properties are the advisor and the caption, which is any widget. */
#define TF_TYPE_ASSIST_BAR (tf_assist_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfAssistBar, tf_assist_bar, TF, ASSIST_BAR, GtkBox)
