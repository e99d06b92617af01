#include "tf-summary.h"

TfKind
tf_summary_get_kind (const TfSummary *self)
{
  return (TfKind){ self->rules, self->position.board.size };
}

guint
tf_kind_index (TfKind kind)
{
  const guint rules = (guint) (kind.rules - tf_rule_sets);

  return (rules * TF_N_SIDES + kind.size.rows - TF_MIN_SIDE) * TF_N_SIDES + kind.size.columns
         - TF_MIN_SIDE;
}

gboolean
tf_kind_equal (TfKind a, TfKind b)
{
  return tf_kind_index (a) == tf_kind_index (b);
}

gboolean
tf_summary_is_own (const TfSummary *self)
{
  return (self->notes.origin == TF_ORIGIN_DEALT || self->notes.origin == TF_ORIGIN_DAILY)
         && !self->notes.autoplayed;
}

gboolean
tf_summary_had_help (const TfSummary *self)
{
  return self->notes.undos > 0 || self->notes.hints > 0;
}

int
tf_summary_compare_played (const TfSummary *a, const TfSummary *b)
{
  if (a->played != b->played)
    return a->played < b->played ? -1 : 1;

  return (a->id > b->id) - (a->id < b->id);
}
