#pragma once

#include "tf-catalogue.h"
#include "tf-container.h"
#include "tf-game-filter.h"

/* The controls of a TfGameFilter, in a row that wraps. A page may add its own after them. It emits
 * changed when the player makes a choice. */
#define TF_TYPE_FILTER_BAR (tf_filter_bar_get_type ())
G_DECLARE_FINAL_TYPE (TfFilterBar, tf_filter_bar, TF, FILTER_BAR, TfContainer)

/* Its menus offer the sizes and kinds of these games. */
void tf_filter_bar_set_catalogue (TfFilterBar *self, TfCatalogue *catalogue);

void tf_filter_bar_add_period (TfFilterBar *self);

/* Chooses a variant, and from then on offers no way to mix rules or sizes. */
void tf_filter_bar_require_variant (TfFilterBar *self, TfVariant variant);

TfGameFilter tf_filter_bar_get_filter (TfFilterBar *self);

/* Lets through all that it can. */
void tf_filter_bar_clear (TfFilterBar *self);
