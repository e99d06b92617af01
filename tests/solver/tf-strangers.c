#include "tf-strangers.h"

#include "tf-loader.h"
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
tf_stranger_choose (const TfStranger *self, const TfArena *arena, TfPacked board, TfChance *chance)
{
  return self->person != NULL ? tf_person_choose (self->person, arena, board, chance)
                              : tf_pupil_choose (arena, board);
}

gboolean
tf_stranger_makes (const TfStranger *self, const TfArena *arena, TfPacked board, TfRank goal,
                   TfChance *chance)
{
  while (tf_fixture_goes_on (arena, board, goal))
    board = tf_fixture_push_packed (arena, board, tf_stranger_choose (self, arena, board, chance),
                                    chance);

  return tf_packed_holds (board, goal);
}

TfBoard
tf_fixture_turn (const TfBoard *board, TfTurning turning)
{
  const TfSize size = board->size;
  const gboolean transposed = (turning & TF_TURNING_TRANSPOSE) != 0;
  TfBoard turned = { transposed ? (TfSize){ size.columns, size.rows } : size };

  for (guint cell = 0; cell < tf_size_cells (size); cell++) {
    const guint row =
        turning & TF_TURNING_FLIP ? size.rows - 1 - cell / size.columns : cell / size.columns;
    const guint column =
        turning & TF_TURNING_MIRROR ? size.columns - 1 - cell % size.columns : cell % size.columns;

    turned.cells[transposed ? column * size.rows + row : row * size.columns + column] =
        board->cells[cell];
  }

  return turned;
}

TfPacked
tf_fixture_pack (const TfBoard *board)
{
  TfPacked packed;

  g_assert_true (tf_packed_from_board (board, &packed));
  return packed;
}

TfBoard
tf_fixture_unpack (TfPacked packed, TfSize size)
{
  TfBoard board = { size };

  for (guint row = 0; row < size.rows; row++)
    for (guint column = 0; column < size.columns; column++)
      board.cells[row * size.columns + column] =
          tf_square_rank (tf_packed_long_row (packed, row), column);

  return board;
}

TfPackedMove
tf_fixture_slide (const TfArena *arena, TfPacked board, TfDirection direction)
{
  TfPushes pushes;

  tf_arena_push (arena, board, &pushes);
  return (TfPackedMove){ arena, pushes.slid[direction], direction };
}

TfPacked
tf_fixture_push_packed (const TfArena *arena, TfPacked board, TfDirection direction,
                        TfChance *chance)
{
  return tf_arena_add_tiles (arena, tf_fixture_slide (arena, board, direction).slid, direction,
                             chance);
}

gboolean
tf_fixture_goes_on (const TfArena *arena, TfPacked board, TfRank goal)
{
  TfPushes pushes;

  tf_arena_push (arena, board, &pushes);
  return pushes.legal != 0 && !tf_packed_holds (board, goal);
}

guint
tf_fixture_count_free (const TfArena *arena, TfPacked board)
{
  return tf_packed_count (
      tf_arena_free_entries (tf_arena_get (TF_CLASSIC, arena->size), board, TF_LEFT));
}

const TfArena *
tf_fixture_parse_arena (const char *rules_id, const char *size_text)
{
  const TfRules *rules = tf_rules_find (rules_id, NULL);
  TfSize size;

  if (rules == NULL || !tf_size_parse (size_text, &size, NULL)
      || tf_network_source_find (rules, size, tf_goal_after (rules, size, 0)) == NULL)
    return NULL;

  return tf_arena_get (rules, size);
}

TfRank
tf_fixture_fair_goal (const TfArena *arena)
{
  return tf_network_source_find (arena->rules, arena->size,
                                 tf_goal_after (arena->rules, arena->size, 0))
      ->fair_goal;
}
