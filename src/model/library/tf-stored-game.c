#include "tf-stored-game.h"

#define NO_TILE 0xff
#define GAP_OFFSET (1 + TF_MAX_ARRIVALS)

G_STATIC_ASSERT (GAP_OFFSET + sizeof (guint32) == TF_PACKED_TURN_SIZE);

static void
pack_turn (const TfTurn *turn, guint8 *bytes)
{
  const guint32 gap_ms = GUINT32_TO_LE (turn->gap_ms);

  bytes[0] = (guint8) turn->direction;
  for (guint i = 0; i < TF_MAX_ARRIVALS; i++) {
    const TfTile tile = turn->arrivals.tiles[i];

    bytes[1 + i] = i < turn->arrivals.count ? (guint8) (tile.cell * 2 + tile.rank - 1) : NO_TILE;
  }
  memcpy (bytes + GAP_OFFSET, &gap_ms, sizeof gap_ms);
}

static gboolean
unpack_turn (const guint8 *bytes, TfTurn *turn)
{
  if (bytes[0] >= TF_N_DIRECTIONS)
    return FALSE;

  *turn = (TfTurn){ .direction = (TfDirection) bytes[0] };
  for (guint i = 0; i < TF_MAX_ARRIVALS && bytes[1 + i] != NO_TILE; i++)
    turn->arrivals.tiles[turn->arrivals.count++] =
        (TfTile){ bytes[1 + i] / 2, bytes[1 + i] % 2 + 1 };

  memcpy (&turn->gap_ms, bytes + GAP_OFFSET, sizeof turn->gap_ms);
  turn->gap_ms = GUINT32_FROM_LE (turn->gap_ms);
  return TRUE;
}

static void
take_turns (TfStoredGame *self, const TfRecord *record, guint first_turn)
{
  const guint length = tf_record_get_length (record);

  g_byte_array_set_size (self->turns, length * TF_PACKED_TURN_SIZE);
  for (gsize index = first_turn; index < length; index++)
    pack_turn (tf_record_get_turn (record, index), self->turns->data + index * TF_PACKED_TURN_SIZE);

  self->summary.length = length;
  self->summary.played = g_get_real_time () / G_USEC_PER_SEC;
  tf_stored_game_update (self, record);
}

TfStoredGame *
tf_stored_game_new_empty (void)
{
  TfStoredGame *self = g_new0 (TfStoredGame, 1);

  self->turns = g_byte_array_new ();
  return self;
}

TfStoredGame *
tf_stored_game_new (const TfRecord *record)
{
  TfStoredGame *self = tf_stored_game_new_empty ();
  const TfPosition first = tf_record_position_at (record, 0);

  self->summary.rules = tf_record_get_rules (record);
  self->summary.seed = tf_record_get_seed (record);
  self->first_board = first.board;
  self->first_score = first.score;
  take_turns (self, record, 0);
  return self;
}

TfStoredGame *
tf_stored_game_copy_from (const TfStoredGame *self, guint first_turn)
{
  TfStoredGame *copy = g_memdup2 (self, sizeof *self);
  const guint skipped = first_turn * TF_PACKED_TURN_SIZE;

  copy->turns = g_byte_array_new ();
  if (skipped < self->turns->len)
    g_byte_array_append (copy->turns, self->turns->data + skipped, self->turns->len - skipped);

  return copy;
}

void
tf_stored_game_free (TfStoredGame *self)
{
  g_byte_array_unref (self->turns);
  g_free (self);
}

void
tf_stored_game_update (TfStoredGame *self, const TfRecord *record)
{
  self->summary.notes = *tf_record_get_notes (record);
  self->summary.position = *tf_record_get_position (record);
  self->summary.accuracy = TF_NO_ACCURACY;
}

void
tf_stored_game_add_move (TfStoredGame *self, const TfRecord *record)
{
  take_turns (self, record, tf_record_get_length (record) - 1);

  if (tf_summary_is_own (&self->summary))
    self->record_score = MAX (self->record_score, self->summary.position.score);
}

static gboolean
replay (const TfStoredGame *self, TfRecord *record)
{
  for (guint at = 0; at < self->turns->len; at += TF_PACKED_TURN_SIZE) {
    TfTurn turn;

    if (!unpack_turn (self->turns->data + at, &turn) || !tf_record_append (record, &turn, NULL))
      return FALSE;
  }

  tf_record_seek (record, self->summary.position.turn);
  return TRUE;
}

TfRecord *
tf_stored_game_to_record (const TfStoredGame *self)
{
  const TfSummary *summary = &self->summary;
  g_autoptr (TfRecord) record = tf_record_new (summary->rules, summary->seed, &self->first_board,
                                               self->first_score, summary->notes.origin);
  const TfPosition *position = tf_record_get_position (record);

  *tf_record_edit_notes (record) = summary->notes;

  if (self->turns->len != (guint64) summary->length * TF_PACKED_TURN_SIZE || !replay (self, record)
      || position->score != summary->position.score
      || !tf_board_equal (&position->board, &summary->position.board))
    return NULL;

  return g_steal_pointer (&record);
}
