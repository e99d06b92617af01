#include "tf-variant.h"

guint
tf_variant_index (TfVariant variant)
{
  const guint rules = (guint) (variant.rules - tf_rule_sets);

  return (rules * TF_N_SIDES + variant.size.rows - TF_MIN_SIDE) * TF_N_SIDES + variant.size.columns
         - TF_MIN_SIDE;
}

gboolean
tf_variant_equal (TfVariant a, TfVariant b)
{
  return tf_variant_index (a) == tf_variant_index (b);
}
