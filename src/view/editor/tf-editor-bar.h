#pragma once

#include <gtk/gtk.h>

/* What a game from the board editor adds to the play page: the tally of tries with Retry, or the
 * way back to following. For any other game it is hidden. Its properties, which are only set, are
 * the game and the library. */
#define TF_TYPE_EDITOR_BAR (tf_editor_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfEditorBar, tf_editor_bar, TF, EDITOR_BAR, GtkBox)
