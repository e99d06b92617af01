#include "tf-mark.h"

#include <math.h>

G_STATIC_ASSERT (TF_N_GRADES <= 1 << 4 && TF_N_FAULTS <= 1 << 5);

static guint
count_steps (double share, guint steps)
{
  return (guint) rint (share * steps);
}

TfMark
tf_mark_from_verdict (const TfVerdict *verdict, TfDirection played, const TfBoard *before,
                      const TfBoard *after)
{
  const TfAdvice *advice = &verdict->advice;

  return (TfMark){
    .loss = count_steps (verdict->loss, TF_MARK_LOSS_STEPS),
    .grade = verdict->grade,
    .fault = verdict->reason.fault,
    .best = advice->moves[0].direction,
    .milestone = tf_board_highest (after) > tf_board_highest (before),
    .fatal = tf_board_is_over (after),
    .has_chances = advice->goal != 0,
    .best_chance = count_steps (advice->moves[0].chance, TF_MARK_CHANCE_STEPS),
    .chance = count_steps (tf_advice_find (advice, played)->chance, TF_MARK_CHANCE_STEPS),
  };
}

double
tf_mark_get_fall_from_tiles (const TfMark *self, const TfMark *next)
{
  /* After that the chance is of the next goal, and lower for that alone. */
  const gboolean made_goal = self->milestone && self->chance == TF_MARK_CHANCE_STEPS;
  double fall = 0;

  if (!self->has_chances || made_goal)
    return 0;

  if (self->fatal)
    fall = tf_mark_get_chance_after (self);
  else if (next != NULL)
    fall = tf_mark_get_chance_after (self) - tf_mark_get_chance_before (next);

  return fall >= TF_SETBACK ? fall : 0;
}
