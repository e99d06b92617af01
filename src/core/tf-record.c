#include "tf-record.h"

#include "tf-error.h"

#include <glib/gi18n.h>

/* Any position is at most this many turns from a stored one. */
#define CHECKPOINT_INTERVAL 64

struct TfRecord {
  const TfRules *rules;
  guint64 seed;
  TfNotes notes;
  GArray *turns;
  GArray *checkpoints;
  TfPosition position;
};

static TfNotes
fresh_notes (TfOrigin origin, const TfBoard *board)
{
  return (TfNotes){
    .origin = origin,
    .started = g_get_real_time () / G_USEC_PER_SEC,
    .celebrated = tf_board_is_won (board),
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
    .notes = fresh_notes (origin, first),
    .turns = g_array_new (FALSE, FALSE, sizeof (TfTurn)),
    .checkpoints = g_array_new (FALSE, FALSE, sizeof (TfPosition)),
    .position = { .board = *first, .score = tf_rules_score (rules, first, first_score) },
  };
  g_array_append_val (self->checkpoints, self->position);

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

  copy->turns = g_array_copy (self->turns);
  copy->checkpoints = g_array_copy (self->checkpoints);
  return copy;
}

static void
drop_undone_turns (TfRecord *self)
{
  if (self->turns->len == self->position.turn)
    return;

  g_array_set_size (self->turns, self->position.turn);
  g_array_set_size (self->checkpoints, self->position.turn / CHECKPOINT_INTERVAL + 1);
}

TfRecord *
tf_record_branch (const TfRecord *self, guint turn)
{
  TfRecord *branch = tf_record_copy (self);

  tf_record_seek (branch, turn);
  drop_undone_turns (branch);
  branch->notes = fresh_notes (TF_ORIGIN_BRANCHED, &branch->position.board);
  return branch;
}

void
tf_record_free (TfRecord *self)
{
  g_array_unref (self->turns);
  g_array_unref (self->checkpoints);
  g_free (self);
}

const TfRules *
tf_record_get_rules (const TfRecord *self)
{
  return self->rules;
}

guint64
tf_record_get_seed (const TfRecord *self)
{
  return self->seed;
}

const TfNotes *
tf_record_get_notes (const TfRecord *self)
{
  return &self->notes;
}

TfNotes *
tf_record_edit_notes (TfRecord *self)
{
  return &self->notes;
}

guint
tf_record_get_length (const TfRecord *self)
{
  return self->turns->len;
}

const TfTurn *
tf_record_get_turn (const TfRecord *self, guint index)
{
  g_assert (index < self->turns->len);

  return &g_array_index (self->turns, TfTurn, index);
}

const TfPosition *
tf_record_get_position (const TfRecord *self)
{
  return &self->position;
}

/* Completes a turn on a position whose tiles have already slid. */
static void
finish_turn (TfPosition *position, const TfRules *rules, const TfTurn *turn, const TfSlide *slide)
{
  tf_arrivals_place (&turn->arrivals, &position->board);
  position->score = tf_rules_score (rules, &position->board, position->score + slide->merged_sum);
  position->play_ms += MIN (turn->gap_ms, TF_LONGEST_PAUSE_MS);
  position->turn++;
}

void
tf_position_advance (TfPosition *position, const TfRules *rules, const TfTurn *turn)
{
  TfSlide slide;

  tf_slide_board (&position->board, turn->direction, &slide);
  finish_turn (position, rules, turn, &slide);
}

TfPosition
tf_record_position_at (const TfRecord *self, guint turn)
{
  TfPosition position;

  g_assert (turn <= self->turns->len);

  position = g_array_index (self->checkpoints, TfPosition, turn / CHECKPOINT_INTERVAL);
  if (self->position.turn > position.turn && self->position.turn <= turn)
    position = self->position;

  while (position.turn < turn)
    tf_position_advance (&position, self->rules, tf_record_get_turn (self, position.turn));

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
  drop_undone_turns (self);
  g_array_append_vals (self->turns, turn, 1);

  self->position.board = *slid;
  finish_turn (&self->position, self->rules, turn, slide);
  if (self->position.turn % CHECKPOINT_INTERVAL == 0)
    g_array_append_val (self->checkpoints, self->position);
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

  if (!tf_rules_push (self->rules, &slid, turn->direction, &slide)) {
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
