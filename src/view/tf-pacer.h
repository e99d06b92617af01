#pragma once

#include <gtk/gtk.h>

/* A rate of play between buttons for the actions game.slower and game.faster. */
#define TF_TYPE_PACER (tf_pacer_get_type ())
G_DECLARE_FINAL_TYPE (TfPacer, tf_pacer, TF, PACER, GtkBox)

/* 0 is as fast as can be. */
void tf_pacer_set_rate (TfPacer *self, guint moves_a_second);
