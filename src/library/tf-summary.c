#include "tf-summary.h"

TfVariant
tf_summary_get_variant (const TfSummary *self)
{
  return (TfVariant){ self->rules, self->position.board.size };
}

TfGameKind
tf_summary_get_kind (const TfSummary *self)
{
  return tf_game_kind (self->info.origin, self->position.board.size);
}

gboolean
tf_summary_is_own (const TfSummary *self)
{
  return (tf_summary_get_kind (self).counts_for & TF_COUNTS_FOR_BEST) && !self->info.autoplayed;
}

gboolean
tf_summary_had_help (const TfSummary *self)
{
  return self->info.undos > 0 || self->info.hints > 0;
}

int
tf_summary_compare_played (const TfSummary *a, const TfSummary *b)
{
  if (a->played != b->played)
    return a->played < b->played ? -1 : 1;

  return (a->id > b->id) - (a->id < b->id);
}
