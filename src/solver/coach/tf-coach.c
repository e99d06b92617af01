#include "tf-coach.h"

#include "tf-chances.h"
#include "tf-exact-hint.h"
#include "tf-loader.h"
#include "tf-merit.h"
#include "tf-push.h"
#include "tf-uncoached.h"

struct TfCoach {
  TfSolver *solver;
  gboolean sought[TF_N_NETWORKS];
  const TfEvaluator *evaluators[TF_N_NETWORKS];
};

TfCoach *
tf_coach_new (void)
{
  TfCoach *self = g_new0 (TfCoach, 1);

  self->solver = tf_solver_new ();
  return self;
}

void
tf_coach_free (TfCoach *self)
{
  tf_solver_free (self->solver);
  g_free (self);
}

TfSolver *
tf_coach_get_solver (TfCoach *self)
{
  return self->solver;
}

static gboolean
is_for (const TfNetworkSource *source, const TfRules *rules, TfSize size)
{
  return source->first_goal != TF_NO_GOAL
         && source == tf_network_source_find (rules, size, source->first_goal);
}

gboolean
tf_coach_is_ready (const TfCoach *self, const TfRules *rules, TfSize size)
{
  for (guint i = 0; i < TF_N_NETWORKS; i++)
    if (is_for (&tf_network_sources[i], rules, size) && self->evaluators[i] == NULL)
      return FALSE;

  /* Its hints lean on the solver, and are not tuned to the rule of thumb where there is a network.
   */
  return tf_network_source_find (rules, size, tf_goal_after (rules, size, 0)) != NULL
         && (tf_network_source_find (rules, size, TF_NO_GOAL) == NULL
             || tf_solver_has_network (self->solver, rules, size));
}

gboolean
tf_coach_prepare (TfCoach *self, const TfRules *rules, TfSize size, GError **error)
{
  gboolean well = tf_solver_prepare (self->solver, rules, size, error);

  for (guint i = 0; i < TF_N_NETWORKS; i++) {
    if (self->sought[i] || !is_for (&tf_network_sources[i], rules, size))
      continue;

    self->sought[i] = TRUE;
    self->evaluators[i] = well ? tf_network_source_load (&tf_network_sources[i], error) : NULL;
    well = self->evaluators[i] != NULL;
  }

  return well;
}

static const TfEvaluator *
find_evaluator (const TfCoach *self, const TfRules *rules, const TfBoard *board)
{
  const TfNetworkSource *source = tf_network_source_find (
      rules, board->size, tf_goal_after (rules, board->size, tf_board_highest (board)));

  return source != NULL && tf_coach_is_ready (self, rules, board->size)
             ? self->evaluators[source - tf_network_sources]
             : NULL;
}

gboolean
tf_coach_knows (const TfCoach *self, const TfRules *rules, const TfBoard *board)
{
  return find_evaluator (self, rules, board) != NULL;
}

void
tf_coach_add_chances (const TfCoach *self, const TfRules *rules, const TfBoard *board,
                      TfAdvice *advice)
{
  TfQuestion question = { .evaluator = find_evaluator (self, rules, board),
                          .goal = tf_goal_after (rules, board->size, tf_board_highest (board)) };
  float chances[TF_N_DIRECTIONS] = { 0 };

  if (question.evaluator == NULL || !tf_packed_from_board (board, &question.board))
    return;

  question.arena = tf_arena_get (rules, board->size);
  question.recipe = tf_recipe_find (rules, board->size, question.goal);
  tf_arena_push (question.arena, question.board, &question.pushes);
  tf_chances_find (&question, chances);

  advice->goal = question.goal;
  for (TfRatedMove *move = advice->moves; move < advice->moves + advice->count; move++) {
    /* An estimate may overlook that the next tile ends the game. */
    const float survival = 1 - tf_push_find_fatal_odds (rules, board, move->direction);

    move->chance = tf_packed_holds (question.pushes.slid[move->direction], question.goal)
                       ? 1
                       : MIN (chances[move->direction], survival);
  }
}

TfAdvice
tf_coach_advise (TfCoach *self, const TfRules *rules, const TfBoard *board, TfLevel level)
{
  TfAdvice advice = tf_solver_assess (self->solver, rules, board, level);

  tf_coach_add_chances (self, rules, board, &advice);
  if (advice.basis == TF_BASIS_TABLE)
    tf_exact_make_hint (rules, board, &advice);
  else if (advice.goal != TF_NO_GOAL)
    tf_merit_order (rules, board, &advice);
  else
    tf_uncoached_order (rules, board, &advice);

  return advice;
}
