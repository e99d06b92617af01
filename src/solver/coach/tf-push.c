#include "tf-push.h"

#include "tf-layout.h"
#include "tf-odds.h"

float
tf_push_find_fatal_odds (const TfRules *rules, const TfBoard *board, TfDirection direction)
{
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  TfBoard slid = *board;
  TfSlide slide;
  guint count = 0;
  float odds = 0;

  tf_rules_push (rules, &slid, direction, &slide);
  if (tf_layout_count_free (&slid) <= rules->most_arrivals)
    count = tf_odds_list (rules, &slid, direction, outcomes);

  for (guint i = 0; i < count; i++) {
    TfBoard next = slid;

    tf_arrivals_place (&outcomes[i].arrivals, &next);
    if (tf_board_is_over (&next))
      odds += outcomes[i].chance;
  }

  return MIN (odds, 1);
}

static void
study_outcome (TfPush *self, const TfRules *rules, const TfOutcome *outcome)
{
  const TfRank highest = tf_board_highest (&self->slid);
  gboolean corner_kept = FALSE;
  guint n_moves = 0;

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    TfBoard board = self->slid;
    TfSlide slide;

    tf_arrivals_place (&outcome->arrivals, &board);
    if (tf_rules_push (rules, &board, direction, &slide)) {
      n_moves++;
      corner_kept |= tf_layout_find_corner (&board, highest) != TF_NO_CELL;
    }
  }

  if (n_moves == 1)
    self->forced += outcome->chance;
  if (n_moves > 0 && !corner_kept && tf_layout_find_corner (&self->slid, highest) != TF_NO_CELL)
    self->uncornered += outcome->chance;
}

TfPush
tf_push_study (const TfRules *rules, const TfBoard *board, TfDirection direction)
{
  TfPush self = { board, direction, *board,
                  .fatal = tf_push_find_fatal_odds (rules, board, direction) };
  TfOutcome outcomes[TF_MAX_OUTCOMES];
  guint count = 0;

  tf_rules_push (rules, &self.slid, direction, &self.slide);
  count = tf_odds_list (rules, &self.slid, direction, outcomes);
  for (guint i = 0; i < count; i++)
    study_outcome (&self, rules, &outcomes[i]);

  return self;
}

gboolean
tf_push_merges (const TfPush *self, guint cell)
{
  const TfRank rank = self->before->cells[cell];

  return rank != 0 && self->slid.cells[self->slide.destinations[cell]] > rank;
}
