#pragma once

#include "tf-container.h"

/* As many equal columns as the width allows. Each child goes under the one that is shortest. */
#define TF_TYPE_COLUMN_LAYOUT (tf_column_layout_get_type ())
G_DECLARE_FINAL_TYPE (TfColumnLayout, tf_column_layout, TF, COLUMN_LAYOUT, GtkLayoutManager)
