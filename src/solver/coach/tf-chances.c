#include "tf-chances.h"

#include "tf-packed-odds.h"

/* A look one move on evens out the network's errors, but supposes that the person finds the best
 * reply. So the board as it is still counts this much. */
#define FIRST_SIGHT 0.3F

/* Playouts are few, and by themselves would blame too many moves for their luck. */
#define TRUST_IN_PLAYOUTS 0.7F

static float
chance_before_move (const TfQuestion *question, TfPacked board)
{
  TfPushes pushes;
  float best = 0;

  tf_arena_push (question->arena, board, &pushes);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    if (tf_pushes_allow (&pushes, direction)) {
      const float chance = tf_question_estimate (
          question, (TfPackedMove){ question->arena, pushes.slid[direction], direction });

      best = MAX (best, chance);
    }
  }

  return best;
}

static float
look_one_move_on (const TfQuestion *question, TfDirection direction)
{
  const TfPackedMove move = { question->arena, question->pushes.slid[direction], direction };
  TfPackedOutcome outcomes[TF_MAX_PACKED_OUTCOMES];
  const guint count = tf_packed_odds_list (move.arena, move.slid, direction, outcomes);
  /* Wide enough that the order of the cells, and so the player's corner, does not show. */
  double ahead = 0;

  for (guint i = 0; i < count; i++)
    ahead += outcomes[i].chance * chance_before_move (question, outcomes[i].board);

  return (1 - FIRST_SIGHT) * (float) ahead + FIRST_SIGHT * tf_question_estimate (question, move);
}

void
tf_chances_find (const TfQuestion *question, float chances[TF_N_DIRECTIONS])
{
  const gboolean played_out =
      tf_packed_highest (question->board) >= question->recipe->least_played_out;
  const float trust = played_out ? TRUST_IN_PLAYOUTS : 0;

  if (played_out)
    tf_playouts_find_chances (question, chances);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    if (tf_pushes_allow (&question->pushes, direction))
      chances[direction] =
          trust * chances[direction] + (1 - trust) * look_one_move_on (question, direction);
}
