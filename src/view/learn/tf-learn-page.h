#pragma once

#include "tf-library.h"
#include "tf-page.h"

/* The lessons, practice from the player's own mistakes, and the switch for warnings in play. A
 * lesson activates win.lesson with its index; for practice it emits practice-wanted (GArray *). */
#define TF_TYPE_LEARN_PAGE (tf_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (TfLearnPage, tf_learn_page, TF, LEARN_PAGE, TfPage)

GtkWidget *tf_learn_page_new (TfLibrary *library, GSettings *settings);
