#pragma once

#include "tf-container.h"

/* Three children: a lead, the main one, and the rest in a GtkScrolledWindow. They go one under
 * another, whole, or where there is the width the first and last make a side panel, in which the
 * rest scrolls. The main child gets any room to spare, and what the lead leaves of the first
 * screen. It stands in for a box that an AdwBreakpoint turns (libadwaita 1.4). */
#define TF_TYPE_SPLIT_LAYOUT (tf_split_layout_get_type ())
G_DECLARE_FINAL_TYPE (TfSplitLayout, tf_split_layout, TF, SPLIT_LAYOUT, GtkLayoutManager)
