#pragma once

#include "tf-rules.h"

#define TF_N_SIDES (TF_MAX_SIDE - TF_MIN_SIDE + 1)
#define TF_N_VARIANTS (TF_N_RULES * TF_N_SIDES * TF_N_SIDES)

/* Games of one variant share a best score and statistics. */
typedef struct {
  const TfRules *rules;
  TfSize size;
} TfVariant;

/* Numbers the variants from 0, by rules and then by size. */
guint tf_variant_index (TfVariant variant);
gboolean tf_variant_equal (TfVariant a, TfVariant b);
