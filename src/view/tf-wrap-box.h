#pragma once

#include "tf-container.h"

/* Children side by side where they fit, and otherwise in as few even rows as do. It keeps long
 * translations and large text whole in a narrow window. */
#define TF_TYPE_WRAP_BOX (tf_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (TfWrapBox, tf_wrap_box, TF, WRAP_BOX, TfContainer)
