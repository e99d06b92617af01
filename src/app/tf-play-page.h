#pragma once

#include "tf-controller.h"

/* The page with the game on it. */
#define TF_TYPE_PLAY_PAGE (tf_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TfPlayPage, tf_play_page, TF, PLAY_PAGE, GtkBox)

GtkWidget *tf_play_page_new (TfLibrary *library, TfController *controller, GSettings *settings);
