#include "tf-record.h"

#include "tf-error.h"
#include "tf-tape.h"

#include <glib/gi18n.h>

struct TfRecord {
  const TfRules *rules;
  guint64 seed;
  TfGameInfo info;
  TfTape *tape;
  guint length;
  TfPosition position;
};

static TfGameInfo
fresh_info (TfOrigin origin, const TfBoard *board)
{
  const TfGameKind kind = tf_game_kind (origin, board->size);

  return (TfGameInfo){
    .origin = origin,
    .started = g_get_real_time () / G_USEC_PER_SEC,
    .celebrated = tf_board_highest (board) >= tf_game_kind_get_goal (&kind, board),
  };
}

TfRecord *
tf_record_new (const TfRules *rules, guint64 seed, const TfBoard *first, guint64 first_score,
               TfOrigin origin)
{
  TfRecord *self = g_new (TfRecord, 1);

  *self = (TfRecord){
    .rules = rules,
    .seed = seed,
    .info = fresh_info (origin, first),
    .position = { .board = *first, .score = tf_rules_score (rules, first, first_score) },
  };
  self->tape = tf_tape_new (&self->position);

  return self;
}

TfRecord *
tf_record_new_dealt (const TfRules *rules, TfSize size, guint64 seed)
{
  const TfBoard first = tf_rules_deal (rules, size, seed);

  return tf_record_new (rules, seed, &first, 0, TF_ORIGIN_DEALT);
}

TfRecord *
tf_record_copy (const TfRecord *self)
{
  TfRecord *copy = g_memdup2 (self, sizeof *self);

  tf_tape_ref (copy->tape);
  return copy;
}

TfRecord *
tf_record_branch (const TfRecord *self, guint turn)
{
  TfRecord *branch = tf_record_copy (self);

  tf_record_seek (branch, turn);
  branch->length = turn;
  branch->seed = tf_chance_fresh_seed ();
  branch->info = fresh_info (TF_ORIGIN_BRANCHED, &branch->position.board);
  return branch;
}

TfRecord *
tf_record_copy_line (const TfRecord *self)
{
  TfRecord *line = tf_record_copy (self);

  tf_record_seek (line, line->length);
  line->info.origin = TF_ORIGIN_CUT_OFF;
  line->info.own = line->info.unaided = (TfGameResult){ 0 };
  line->info.fingerprint = 0;
  line->info.starred = FALSE;
  line->info.clock_ms = 0;
  return line;
}

void
tf_record_free (TfRecord *self)
{
  tf_tape_unref (self->tape);
  g_free (self);
}

void
tf_record_ensure_seed (TfRecord *self)
{
  if (self->seed == TF_NO_SEED && !tf_record_get_kind (self).dealt)
    self->seed = tf_chance_fresh_seed ();
}

/* Stored games hold the outcome, so it is the same on every machine. */
static void
mix (guint64 *hash, guint64 number)
{
  *hash = tf_chance_next (&(TfChance){ *hash ^ number });
}

guint64
tf_record_compute_fingerprint (const TfRecord *self)
{
  const TfPosition first = tf_record_position_at (self, 0);
  guint64 hash = self->seed;

  mix (&hash, tf_variant_index (tf_record_get_variant (self)));
  mix (&hash, first.score);
  for (guint cell = 0; cell < tf_size_cells (first.board.size); cell++)
    mix (&hash, first.board.cells[cell]);

  for (guint index = 0; index < self->length; index++) {
    const guint8 *turn = tf_tape_read (self->tape, index)->bytes;

    mix (&hash, (guint64) turn[0] << 16 | (guint64) turn[1] << 8 | turn[2]);
  }

  return MAX (hash, 1);
}

const TfRules *
tf_record_get_rules (const TfRecord *self)
{
  return self->rules;
}

TfVariant
tf_record_get_variant (const TfRecord *self)
{
  return (TfVariant){ self->rules, self->position.board.size };
}

TfGameKind
tf_record_get_kind (const TfRecord *self)
{
  TfGameKind kind = tf_game_info_get_kind (&self->info, self->position.board.size);

  kind.goal = tf_game_kind_get_goal (&kind, &tf_tape_find_checkpoint (self->tape, 0)->board);
  return kind;
}

guint64
tf_record_get_seed (const TfRecord *self)
{
  return self->seed;
}

const TfGameInfo *
tf_record_get_info (const TfRecord *self)
{
  return &self->info;
}

TfGameInfo *
tf_record_edit_info (TfRecord *self)
{
  return &self->info;
}

gboolean
tf_record_is_untouched (const TfRecord *self)
{
  return tf_game_info_is_untouched (&self->info, self->position.board.size, self->length);
}

guint64
tf_record_get_clock_ms (const TfRecord *self)
{
  return MAX (self->info.clock_ms, tf_record_position_at (self, self->length).elapsed_ms);
}

guint
tf_record_get_length (const TfRecord *self)
{
  return self->length;
}

TfTurn
tf_record_get_turn (const TfRecord *self, guint index)
{
  g_assert (index < self->length);

  return tf_turn_unpack (tf_tape_read (self->tape, index));
}

const TfPosition *
tf_record_get_position (const TfRecord *self)
{
  return &self->position;
}

TfPosition
tf_record_position_at (const TfRecord *self, guint turn)
{
  TfPosition position;

  g_assert (turn <= self->length);

  position = *tf_tape_find_checkpoint (self->tape, turn);
  if (self->position.turn > position.turn && self->position.turn <= turn)
    position = self->position;

  while (position.turn < turn) {
    const TfTurn next = tf_record_get_turn (self, position.turn);

    tf_position_advance (&position, self->rules, &next);
  }

  return position;
}

void
tf_record_seek (TfRecord *self, guint turn)
{
  self->position = tf_record_position_at (self, turn);
}

static void
add_turn (TfRecord *self, const TfTurn *turn, const TfBoard *slid, const TfSlide *slide)
{
  self->tape = tf_tape_write (self->tape, &self->position, turn);
  self->position.board = *slid;
  tf_position_finish_turn (&self->position, self->rules, turn, slide);
  self->length = self->position.turn;
}

gboolean
tf_record_push (TfRecord *self, TfDirection direction, guint32 gap_ms)
{
  const TfChance chance = tf_chance_for_turn (self->seed, self->position.turn + 1);
  TfTurn turn = { .direction = direction, .gap_ms = gap_ms };
  TfBoard slid = self->position.board;
  TfSlide slide;

  if (!tf_rules_push (self->rules, &slid, direction, &slide))
    return FALSE;

  turn.arrivals = tf_rules_draw (self->rules, &slid, direction, chance);
  add_turn (self, &turn, &slid, &slide);
  return TRUE;
}

gboolean
tf_record_append (TfRecord *self, const TfTurn *turn, GError **error)
{
  TfBoard slid = self->position.board;
  TfSlide slide;

  if (turn->direction >= TF_N_DIRECTIONS
      || !tf_rules_push (self->rules, &slid, turn->direction, &slide)) {
    g_set_error_literal (error, TF_ERROR, TF_ERROR_ILLEGAL_TURN,
                         _ ("No tile can move in that direction"));
    return FALSE;
  }

  if (!tf_rules_allow (self->rules, &slid, turn->direction, &turn->arrivals)) {
    g_set_error_literal (error, TF_ERROR, TF_ERROR_ILLEGAL_TURN,
                         _ ("The rules do not let the new tile arrive there"));
    return FALSE;
  }

  add_turn (self, turn, &slid, &slide);
  return TRUE;
}
