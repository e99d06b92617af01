#pragma once

#include "tf-container.h"

/* A caption and, after it, something that comes and goes. They are centred together, but only the
 * caption asks for room, so nothing around them moves. The other is left out if it does not fit. */
#define TF_TYPE_CAPTION_LAYOUT (tf_caption_layout_get_type ())
G_DECLARE_FINAL_TYPE (TfCaptionLayout, tf_caption_layout, TF, CAPTION_LAYOUT, GtkLayoutManager)
