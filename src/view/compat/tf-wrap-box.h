#pragma once

#include "tf-container.h"

/* A row that wraps, which keeps long translations and large text whole in a narrow window. It
 * stands in for AdwWrapBox (libadwaita 1.7). */
#define TF_TYPE_WRAP_BOX (tf_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (TfWrapBox, tf_wrap_box, TF, WRAP_BOX, TfContainer)
