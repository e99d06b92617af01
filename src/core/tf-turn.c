#include "tf-turn.h"

#define NO_TILE 0xff
#define GAP_OFFSET (1 + TF_MAX_ARRIVALS)

G_STATIC_ASSERT (GAP_OFFSET + sizeof (guint32) == sizeof (TfPackedTurn));

TfPackedTurn
tf_turn_pack (const TfTurn *turn)
{
  const guint32 gap_ms = GUINT32_TO_LE (turn->gap_ms);
  TfPackedTurn packed = { { (guint8) turn->direction, NO_TILE, NO_TILE } };

  for (guint i = 0; i < turn->arrivals.count; i++)
    packed.bytes[1 + i] =
        (guint8) (turn->arrivals.tiles[i].cell * 2 + turn->arrivals.tiles[i].rank - 1);

  memcpy (packed.bytes + GAP_OFFSET, &gap_ms, sizeof gap_ms);
  return packed;
}

TfTurn
tf_turn_unpack (const TfPackedTurn *packed)
{
  const guint8 *bytes = packed->bytes;
  TfTurn turn = { .direction = (TfDirection) bytes[0] };

  for (guint i = 0; i < TF_MAX_ARRIVALS && bytes[1 + i] != NO_TILE; i++)
    turn.arrivals.tiles[turn.arrivals.count++] = (TfTile){ bytes[1 + i] / 2, bytes[1 + i] % 2 + 1 };

  memcpy (&turn.gap_ms, bytes + GAP_OFFSET, sizeof turn.gap_ms);
  turn.gap_ms = GUINT32_FROM_LE (turn.gap_ms);
  return turn;
}

void
tf_position_finish_turn (TfPosition *position, const TfRules *rules, const TfTurn *turn,
                         const TfSlide *slide)
{
  tf_arrivals_place (&turn->arrivals, &position->board);
  position->score = tf_rules_score (rules, &position->board, position->score + slide->merged_sum);
  position->play_ms += MIN (turn->gap_ms, TF_LONGEST_PAUSE_MS);
  position->elapsed_ms += position->turn > 0 ? turn->gap_ms : 0;
  position->turn++;
}

void
tf_position_advance (TfPosition *position, const TfRules *rules, const TfTurn *turn)
{
  TfSlide slide;

  tf_slide_board (&position->board, turn->direction, &slide);
  tf_position_finish_turn (position, rules, turn, &slide);
}
