#include "tf-recorder.h"

#include "tf-time-table.h"

static const TfRecord *
get_record (const TfRecorder *self)
{
  return tf_game_get_record (tf_session_get_game (self->session));
}

void
tf_recorder_init (TfRecorder *self, TfSession *session, TfWriteQueue *queue)
{
  *self = (TfRecorder){ session, queue };
  self->current_variant = tf_variant_index (tf_record_get_variant (get_record (self)));
}

/* While the last game is loading, the board is blank. */
static TfGameId
get_game_in_hand (const TfRecorder *self)
{
  const TfGameId current = tf_write_queue_get_current_id (self->queue);

  return current != 0 ? current : self->state.current_game;
}

static TfGameId
begin_game (TfRecorder *self, const TfRecord *record)
{
  const TfIdentity *identity = tf_session_get_identity (self->session);
  const TfGameId left = self->worth_going_back ? get_game_in_hand (self) : 0;

  /* So New Game pressed twice by mistake still leads back to the game that mattered. */
  self->worth_going_back = !tf_record_is_untouched (record);
  self->current_variant = tf_variant_index (tf_record_get_variant (record));
  tf_write_queue_begin_game (self->queue, record, identity);

  return left != identity->id ? left : 0;
}

void
tf_recorder_take_update (TfRecorder *self)
{
  self->worth_going_back = TRUE;
  tf_write_queue_update_game (self->queue, get_record (self));
}

static void
raise_best (TfRecorder *self, guint variant, TfBest reached)
{
  TfBest *best = &self->state.bests[variant];

  best->score = MAX (best->score, reached.score);
  best->unaided_score = MAX (best->unaided_score, reached.unaided_score);
}

static void
offer_time (TfRecorder *self, const TfChange *change)
{
  const TfRecord *record = get_record (self);
  const TfPosition *now = tf_record_get_position (record);
  const TfSplit split = { tf_board_highest (&now->board), now->turn, now->elapsed_ms };

  if (split.tile > tf_board_highest (&change->before.board)
      && !tf_game_info_had_help (tf_record_get_info (record)) && tf_splits_are_comparable (record))
    tf_write_queue_add_lasting_edit (self->queue,
                                     tf_time_table_offer (tf_record_get_variant (record), &split));
}

TfGameId
tf_recorder_take_change (TfRecorder *self, const TfChange *change)
{
  const TfRecord *record = get_record (self);
  const TfGameInfo *info = tf_record_get_info (record);
  TfGameId left = 0;

  if (change->kind == TF_CHANGE_LOAD) {
    left = begin_game (self, record);
  } else if (change->kind == TF_CHANGE_MOVE) {
    tf_write_queue_add_move (self->queue, record);
    offer_time (self, change);
    self->worth_going_back = TRUE;
  } else {
    tf_recorder_take_update (self);
  }

  raise_best (self, self->current_variant, (TfBest){ info->own.score, info->unaided.score });
  return left;
}

void
tf_recorder_delete (TfRecorder *self, TfGameId id)
{
  if (id == get_game_in_hand (self)) {
    self->worth_going_back = FALSE;
    tf_session_deal_full (self->session, tf_record_get_variant (get_record (self)),
                          tf_record_get_info (get_record (self))->strict);
  }

  tf_write_queue_set_deleted (self->queue, id, TRUE);
}

TfBest
tf_recorder_get_best (const TfRecorder *self)
{
  return self->state.bests[self->current_variant];
}

void
tf_recorder_raise_bests (TfRecorder *self, const TfBest bests[TF_N_VARIANTS])
{
  for (guint variant = 0; variant < TF_N_VARIANTS; variant++)
    raise_best (self, variant, bests[variant]);
}

void
tf_recorder_take_star (TfRecorder *self)
{
  TfGameInfo info = *tf_record_get_info (get_record (self));

  tf_write_queue_apply_star (self->queue, tf_write_queue_get_current_id (self->queue), &info);
  tf_game_set_starred (tf_session_get_game (self->session), info.starred);
}
