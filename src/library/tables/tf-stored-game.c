#include "tf-stored-game.h"

#define TURNS_A_REPORT 4096

TfStoredGame
tf_stored_game_copy (const TfStoredGame *self)
{
  return (TfStoredGame){ self->identity, tf_record_copy (self->record) };
}

void
tf_stored_game_clear (TfStoredGame *self)
{
  g_clear_pointer (&self->record, tf_record_free);
}

TfSummary
tf_stored_game_summarise (const TfStoredGame *self)
{
  return (TfSummary){
    .id = self->identity.id,
    .rules = tf_record_get_rules (self->record),
    .seed = tf_record_get_seed (self->record),
    .info = *tf_record_get_info (self->record),
    .position = *tf_record_get_position (self->record),
    .length = tf_record_get_length (self->record),
    .played = self->identity.played,
    .accuracy = TF_NO_ACCURACY,
  };
}

TfPackedGame
tf_packed_game_new (TfGameId id)
{
  return (TfPackedGame){ .summary.id = id, .turns = g_byte_array_new () };
}

void
tf_packed_game_clear (TfPackedGame *self)
{
  g_clear_pointer (&self->turns, g_byte_array_unref);
}

gint64
tf_packed_game_count_shared (const TfPackedGame *self, const TfRecord *record)
{
  const TfPackedTurn *turns = (const TfPackedTurn *) self->turns->data;
  const TfPosition first = tf_record_position_at (record, 0);
  const guint most = MIN (self->turns->len / sizeof *turns, tf_record_get_length (record));
  guint shared = 0;

  if (self->summary.rules != tf_record_get_rules (record)
      || !tf_board_equal (&self->first_board, &first.board))
    return -1;

  for (; shared < most; shared++) {
    const TfTurn turn = tf_record_get_turn (record, shared);
    const TfPackedTurn packed = tf_turn_pack (&turn);

    /* The push and the tiles, but not the time that it took. */
    if (memcmp (&packed, &turns[shared], 1 + TF_MAX_ARRIVALS) != 0)
      break;
  }

  return shared;
}

static gboolean
append_turns (const TfPackedGame *self, TfRecord *record, TfLoading *loading)
{
  const TfPackedTurn *turns = (const TfPackedTurn *) self->turns->data;
  const guint length = self->summary.length;

  if (self->turns->len != length * (guint64) sizeof (TfPackedTurn))
    return FALSE;

  for (guint i = 0; i < length; i++) {
    const TfTurn turn = tf_turn_unpack (&turns[i]);

    if (i % TURNS_A_REPORT == 0) {
      tf_loading_report (i, length, loading);
      if (g_cancellable_is_cancelled (loading->cancellable))
        return FALSE;
    }

    if (!tf_record_append (record, &turn, NULL))
      return FALSE;
  }

  return TRUE;
}

TfRecord *
tf_packed_game_replay (const TfPackedGame *self, TfLoading *loading)
{
  const TfSummary *summary = &self->summary;
  g_autoptr (TfRecord) record = tf_record_new (summary->rules, summary->seed, &self->first_board,
                                               self->first_score, summary->info.origin);
  const TfPosition *position = tf_record_get_position (record);

  if (!append_turns (self, record, loading))
    return NULL;

  *tf_record_edit_info (record) = summary->info;
  tf_record_seek (record, summary->position.turn);
  if (position->score != summary->position.score
      || !tf_board_equal (&position->board, &summary->position.board))
    return NULL;

  return g_steal_pointer (&record);
}
