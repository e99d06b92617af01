#include "tf-reason.h"

#include "tf-finders.h"

/* Smaller odds of a poor choice of moves are seldom the worst thing about a move. */
#define NOTABLE_ODDS 0.04F

/* The gravest come first. */
static const struct {
  TfFinder *find;
  TfFault fault;
  float least_odds;
} finders[] = {
  { tf_finds_risked_loss, TF_FAULT_RISKS_LOSS },
  { tf_finds_lifted_row, TF_FAULT_LIFTS_HOME_ROW },
  { tf_finds_left_corner, TF_FAULT_LEAVES_CORNER },
  { tf_finds_lifted_home, TF_FAULT_LIFTS_HOME_ROW },
  { tf_finds_missed_corner, TF_FAULT_MISSES_CORNER },
  { tf_finds_risked_corner, TF_FAULT_RISKS_CORNER, NOTABLE_ODDS },
  { tf_finds_forced_move, TF_FAULT_FORCES_MOVE, NOTABLE_ODDS },
  { tf_finds_broken_chain, TF_FAULT_BREAKS_CHAIN },
  { tf_finds_trapped_tile, TF_FAULT_TRAPS_TILE },
  { tf_finds_large_merge_missed, TF_FAULT_MISSES_MERGE },
  { tf_finds_opened_home, TF_FAULT_OPENS_HOME_ROW },
  { tf_finds_large_pair_parted, TF_FAULT_PARTS_PAIR },
  { tf_finds_wedged_tile, TF_FAULT_WEDGES_TILE },
  { tf_finds_missed_link, TF_FAULT_MISSES_LINK },
  { tf_finds_strayed_tile, TF_FAULT_STRAYS_TILE },
  { tf_finds_crowding, TF_FAULT_CROWDS_BOARD },
  { tf_finds_small_merge_missed, TF_FAULT_MISSES_MERGE },
  { tf_finds_risked_corner, TF_FAULT_RISKS_CORNER },
  { tf_finds_forced_move, TF_FAULT_FORCES_MOVE },
  { tf_finds_long_plan_missed, TF_FAULT_MISSES_PLAN },
  { tf_finds_small_pair_parted, TF_FAULT_PARTS_PAIR },
};

TfReason
tf_reason_find (const TfRules *rules, const TfBoard *board, TfDirection worse, TfDirection better)
{
  const TfPush worse_push = tf_push_study (rules, board, worse);
  const TfPush better_push = tf_push_study (rules, board, better);

  for (guint i = 0; i < G_N_ELEMENTS (finders) && worse != better; i++) {
    TfReason reason = { finders[i].fault };

    if (finders[i].find (&worse_push, &better_push, &reason)
        && reason.odds >= finders[i].least_odds)
      return reason;
  }

  return (TfReason){ TF_FAULT_NONE };
}

TfReason
tf_reason_for_hint (const TfRules *rules, const TfBoard *board, const TfAdvice *hint)
{
  TfReason reason = { TF_FAULT_NONE };

  for (guint i = 1; i < hint->count && reason.fault == TF_FAULT_NONE; i++)
    if (!hint->moves[i].fine)
      reason = tf_reason_find (rules, board, hint->moves[i].direction, hint->moves[0].direction);

  return reason;
}
