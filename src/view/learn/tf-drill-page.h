#pragma once

#include "tf-drill-controller.h"
#include "tf-page.h"

/* A lesson, or a round of practice: each position, the player's answer played out and explained,
 * and at the end the score. */
#define TF_TYPE_DRILL_PAGE (tf_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (TfDrillPage, tf_drill_page, TF, DRILL_PAGE, TfPage)

GtkWidget *tf_drill_page_new (TfDrillController *controller);
