#pragma once

#include "tf-container.h"

/* Children side by side where they fit, and otherwise in as few even rows as do. It stands in for
 * AdwWrapLayout (libadwaita 1.7). */
#define TF_TYPE_WRAP_LAYOUT (tf_wrap_layout_get_type ())
G_DECLARE_FINAL_TYPE (TfWrapLayout, tf_wrap_layout, TF, WRAP_LAYOUT, GtkLayoutManager)
