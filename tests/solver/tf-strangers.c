#include "tf-strangers.h"

#include "tf-pupil.h"

static const TfStyle styles[TF_PUPIL] = {
  /* Order, falloff; room, step, bend; depth, guesses, haste; roams, shuns; moves per slip. */
  { "rigid", TF_ORDER_SNAKE, 0.25F, 0, 0, 0, 2, 0, 0.9F, FALSE, TRUE, 400 },
  { "careless", TF_ORDER_SNAKE, 0.45F, 0, 0, 0, 3, 0, 0.2F, TRUE, TRUE, 150 },
  { "rows", TF_ORDER_ROWS, 0.65F, 2, 1, 0, 2, 1, 0.1F, FALSE, TRUE },
  { "slope", TF_ORDER_SLOPE, 0.6F, 1, 1, 0, 3, 0, 0.2F, FALSE, FALSE },
  { "roaming", TF_ORDER_SNAKE, 0.62F, 0, 0, 0, 2, 1, 0.2F, TRUE, FALSE },
  { "careful", TF_ORDER_SNAKE, 0.6F, 0.5F, 0.3F, 0, 2, 2, 0.2F, TRUE, FALSE },
  { "tidy", TF_ORDER_ROWS, 0.5F, 1, 0.2F, 0.05F, 2, 0, 0.4F, TRUE, FALSE, 1000 },
};

TfStranger
tf_stranger_new (guint index)
{
  return index == TF_PUPIL ? (TfStranger){ "pupil" }
                           : (TfStranger){ styles[index].name, tf_person_new (&styles[index]) };
}

void
tf_stranger_clear (TfStranger *self)
{
  g_clear_pointer (&self->person, tf_person_free);
}

TfDirection
tf_stranger_choose (const TfStranger *self, TfPacked board, TfChance *chance)
{
  return self->person != NULL ? tf_person_choose (self->person, board, chance)
                              : tf_pupil_choose (board);
}

gboolean
tf_stranger_makes (const TfStranger *self, const TfRules *rules, TfPacked board, TfRank goal,
                   TfChance *chance)
{
  while (tf_fixture_goes_on (board, goal))
    board = tf_fixture_push_packed (rules, board, tf_stranger_choose (self, board, chance), chance);

  return tf_packed_holds (board, goal);
}

TfPacked
tf_fixture_deal_packed (const TfRules *rules, TfChance *chance)
{
  const TfBoard dealt = tf_rules_deal (rules, TF_PACKED_SIZE, tf_chance_next (chance));
  TfPacked board = 0;

  tf_packed_from_board (&dealt, &board);
  return board;
}

TfPacked
tf_fixture_push_packed (const TfRules *rules, TfPacked board, TfDirection direction,
                        TfChance *chance)
{
  TfPacked slid[TF_N_DIRECTIONS];

  tf_packed_slide (tf_row_tables_get (), board, slid);
  return tf_packed_add_tile (slid[direction], rules->four_percent, chance);
}

gboolean
tf_fixture_goes_on (TfPacked board, TfRank goal)
{
  return !tf_packed_holds (board, goal) && tf_packed_can_move (tf_row_tables_get (), board);
}
