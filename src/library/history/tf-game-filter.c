#include "tf-game-filter.h"

static gboolean
matches_apart_from_help (const TfGameFilter *self, const TfSummary *game)
{
  return (self->rules == NULL || self->rules == game->rules)
         && (self->size.rows == 0 || tf_size_equal (self->size, game->position.board.size))
         && (self->kind == NULL || g_strcmp0 (self->kind, tf_summary_get_kind (game).name) == 0)
         && (!self->strict || game->info.strict) && (!self->starred || game->info.starred)
         && game->played >= self->since;
}

gboolean
tf_game_filter_matches (const TfGameFilter *self, const TfSummary *game)
{
  return matches_apart_from_help (self, game)
         && !(self->unaided && tf_game_info_had_help (&game->info));
}

gboolean
tf_game_filter_find_result (const TfGameFilter *self, const TfSummary *game, TfGameResult *result)
{
  const TfPosition *position = &game->position;

  if (!matches_apart_from_help (self, game))
    return FALSE;

  *result = self->unaided ? game->info.unaided : game->info.own;
  if (self->kind == NULL || (tf_summary_get_kind (game).counts_for & TF_COUNTS_FOR_BEST))
    return result->moves > 0;

  *result = (TfGameResult){ position->score, position->turn, tf_board_highest (&position->board),
                            tf_board_is_over (&position->board) };
  return tf_game_filter_matches (self, game);
}
