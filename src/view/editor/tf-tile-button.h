#pragma once

#include "tf-board.h"

#include <gtk/gtk.h>

/* A button that looks like a tile, and is named after it. */
#define TF_TYPE_TILE_BUTTON (tf_tile_button_get_type ())
G_DECLARE_FINAL_TYPE (TfTileButton, tf_tile_button, TF, TILE_BUTTON, GtkButton)

GtkWidget *tf_tile_button_new (TfRank rank, const char *action, guint target);
