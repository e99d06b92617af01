#include "tf-chances.h"

/* A look one move on evens out the network's errors, but supposes that the person finds the best
 * reply. So the board as it is still counts this much. */
#define FIRST_SIGHT 0.3F

/* Playouts are few, and by themselves would blame too many moves for their luck. */
#define TRUST_IN_PLAYOUTS 0.7F

/* That of 512. */
#define LEAST_PLAYED_OUT_RANK 9

static float
chance_before_move (const TfQuestion *question, TfPacked board)
{
  TfPacked slid[TF_N_DIRECTIONS];
  float least_risk = 1;

  tf_packed_slide (question->tables, board, slid);
  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++) {
    float risk = 1;

    if (tf_packed_holds (slid[direction], question->goal))
      return 1;
    if (slid[direction] != board)
      risk = question->evaluator->risk (question->evaluator, slid[direction]);

    least_risk = MIN (least_risk, risk);
  }

  return 1 - least_risk;
}

static float
look_one_move_on (const TfQuestion *question, TfPacked slid)
{
  const TfPacked free_cells = tf_packed_free_cells (slid);
  const float four_chance = (float) question->rules->four_percent / 100;
  /* Wide enough that the order of the cells, and so the player's corner, does not show. */
  double ahead = 0;

  for (TfPacked cells = free_cells; cells != 0; cells &= cells - 1)
    for (guint four = 0; four <= 1; four++)
      ahead += (four ? four_chance : 1 - four_chance)
               * chance_before_move (question, slid | (cells & -cells) << four);

  return (1 - FIRST_SIGHT) * (float) ahead / (float) tf_packed_count (free_cells)
         + FIRST_SIGHT * (1 - question->evaluator->risk (question->evaluator, slid));
}

/* Costly moves come late. After the first goal, the player is stronger than those who play out. */
static gboolean
needs_playouts (const TfQuestion *question)
{
  return question->goal == tf_size_goal (TF_PACKED_SIZE)
         && tf_packed_highest (question->board) >= LEAST_PLAYED_OUT_RANK;
}

void
tf_chances_find (const TfQuestion *question, float chances[TF_N_DIRECTIONS])
{
  const float trust = needs_playouts (question) ? TRUST_IN_PLAYOUTS : 0;

  if (trust > 0)
    tf_playouts_find_chances (question, chances);

  for (TfDirection direction = 0; direction < TF_N_DIRECTIONS; direction++)
    if (question->slid[direction] != question->board)
      chances[direction] = trust * chances[direction]
                           + (1 - trust) * look_one_move_on (question, question->slid[direction]);
}
