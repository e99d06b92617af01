#pragma once

#include "tf-container.h"

/* A main child and a side panel: beside each other where there is the width, and otherwise one
 * above the other. Room to spare goes to the main child. */
#define TF_TYPE_SPLIT (tf_split_get_type ())
G_DECLARE_FINAL_TYPE (TfSplit, tf_split, TF, SPLIT, TfContainer)
