#include "tf-game-info.h"

void
tf_game_result_raise (TfGameResult *self, const TfGameResult *other)
{
  self->score = MAX (self->score, other->score);
  self->moves = MAX (self->moves, other->moves);
  self->tile = MAX (self->tile, other->tile);
  self->over |= other->over;
}

TfGameKind
tf_game_info_get_kind (const TfGameInfo *self, TfSize size)
{
  TfGameKind kind = tf_game_kind (self->origin, size);

  if (self->strict)
    kind.help = TF_HELP_NONE;

  return kind;
}

gboolean
tf_game_info_had_help (const TfGameInfo *self)
{
  return self->undos > 0 || self->hints > 0 || self->autoplayed;
}

static gboolean
computer_moved_by (const TfGameInfo *self, guint turn)
{
  return self->computer_turn != 0 && self->computer_turn <= turn;
}

TfStanding
tf_game_info_get_standing (const TfGameInfo *self, const TfPosition *position)
{
  if (!(tf_game_kind (self->origin, position->board.size).counts_for & TF_COUNTS_FOR_BEST))
    return TF_STANDING_NEVER;
  if (computer_moved_by (self, position->turn))
    return TF_STANDING_COMPUTER;

  return tf_game_info_had_help (self) ? TF_STANDING_HELPED : TF_STANDING_UNAIDED;
}

gboolean
tf_game_info_is_untouched (const TfGameInfo *self, TfSize size, guint length)
{
  return tf_game_kind (self->origin, size).dealt && length == 0 && self->own.moves == 0
         && !tf_game_info_had_help (self);
}

void
tf_game_info_note_mover (TfGameInfo *self, gboolean computer, guint turn, guint length)
{
  if (computer_moved_by (self, turn - 1))
    return;

  if (computer)
    self->computer_turn = turn;
  else if (self->computer_turn == turn)
    /* The player has chosen this move, but not those that were undone after it. */
    self->computer_turn++;

  if (self->computer_turn > length)
    self->computer_turn = 0;
}

void
tf_game_info_note_position (TfGameInfo *self, const TfPosition *position)
{
  const TfStanding standing = tf_game_info_get_standing (self, position);
  const TfGameResult result = { position->score, position->turn,
                                tf_board_highest (&position->board),
                                tf_board_is_over (&position->board) };

  if (position->turn == 0)
    return;

  if (standing == TF_STANDING_UNAIDED)
    tf_game_result_raise (&self->unaided, &result);
  if (standing == TF_STANDING_UNAIDED || standing == TF_STANDING_HELPED)
    tf_game_result_raise (&self->own, &result);
}
