#include "tf-summary.h"

TfVariant
tf_summary_get_variant (const TfSummary *self)
{
  return (TfVariant){ self->rules, self->position.board.size };
}

TfGameKind
tf_summary_get_kind (const TfSummary *self)
{
  return tf_game_info_get_kind (&self->info, self->position.board.size);
}

gboolean
tf_summary_is_own (const TfSummary *self)
{
  const TfStanding standing = tf_game_info_get_standing (&self->info, &self->position);

  return standing == TF_STANDING_UNAIDED || standing == TF_STANDING_HELPED;
}

gboolean
tf_summary_is_listed (const TfSummary *self)
{
  return !self->deleted
         && !tf_game_info_is_untouched (&self->info, self->position.board.size, self->length);
}

int
tf_summary_compare_played (const TfSummary *a, const TfSummary *b)
{
  if (a->played != b->played)
    return a->played < b->played ? -1 : 1;

  return (a->id > b->id) - (a->id < b->id);
}
