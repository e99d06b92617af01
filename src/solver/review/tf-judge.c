#include "tf-judge.h"

#include "tf-error.h"
#include "tf-exact.h"

#include <glib/gi18n.h>

#define N_SAMPLES 96

/* People make the solver's move under half of the time, and the solver at its quickest makes it
 * seven times in ten. The margin keeps a short game from passing by chance. */
#define AGREEING_PERCENT 55
#define AGREEING_MARGIN 4

static const char *const judge_ids[TF_N_JUDGES] = { "coach", "solver" };

const char *
tf_judge_id (TfJudge judge)
{
  return judge_ids[judge];
}

gboolean
tf_judge_parse (const char *text, TfJudge *judge, GError **error)
{
  g_autofree char *excerpt = NULL;

  for (TfJudge known = 0; known < TF_N_JUDGES; known++) {
    if (g_ascii_strcasecmp (text, judge_ids[known]) == 0) {
      *judge = known;
      return TRUE;
    }
  }

  excerpt = tf_error_excerpt (text);
  g_set_error (error, TF_ERROR, TF_ERROR_BAD_VALUE,
               /* Translators: "coach" and "solver" are typed, so they stay in English. */
               _ ("“%s” is not a judge: choose coach or solver"), excerpt);
  return FALSE;
}

static gboolean
plays_like_solver (TfSolver *solver, const TfRecord *record)
{
  const guint length = tf_record_get_length (record);
  const guint n_samples = MIN (length, N_SAMPLES);
  guint n_choices = 0;
  guint n_agreeing = 0;

  for (guint i = 0; i < n_samples; i++) {
    const guint turn = (guint64) i * length / n_samples;
    const TfBoard board = tf_record_position_at (record, turn).board;
    const TfAdvice advice =
        tf_solver_advise (solver, tf_record_get_rules (record), &board, TF_REVIEW_LEVEL);

    if (advice.count > 1) {
      n_choices++;
      n_agreeing += advice.moves[0].direction == tf_record_get_turn (record, turn).direction;
    }
  }

  return n_agreeing >= n_choices * AGREEING_PERCENT / 100 + AGREEING_MARGIN;
}

/* A table that can answer for the first board can answer for those that follow from it. */
static gboolean
is_solved (TfSolver *solver, const TfRecord *record)
{
  const TfBoard first = tf_record_position_at (record, 0).board;

  return tf_exact_covers (first.size)
         && tf_solver_advise (solver, tf_record_get_rules (record), &first, TF_LEVEL_QUICK).basis
                == TF_BASIS_TABLE;
}

TfJudgeChoice
tf_judge_choose (TfCoach *coach, const TfRecord *record, const TfJudge *asked)
{
  const TfBoard last = tf_record_position_at (record, tf_record_get_length (record)).board;

  if (is_solved (tf_coach_get_solver (coach), record))
    return (TfJudgeChoice){ asked != NULL ? *asked : TF_JUDGE_COACH, TF_GROUND_EXACT };
  if (!tf_coach_is_ready (coach, tf_record_get_rules (record), last.size))
    return (TfJudgeChoice){ TF_JUDGE_SOLVER, TF_GROUND_NO_COACH };
  if (asked != NULL)
    return (TfJudgeChoice){ *asked, TF_GROUND_ASKED };
  if (!tf_coach_knows (coach, tf_record_get_rules (record), &last))
    return (TfJudgeChoice){ TF_JUDGE_SOLVER, TF_GROUND_EXPERT_TILE };
  if (plays_like_solver (tf_coach_get_solver (coach), record))
    return (TfJudgeChoice){ TF_JUDGE_SOLVER, TF_GROUND_SOLVER_PLAY };

  return (TfJudgeChoice){ TF_JUDGE_COACH, TF_GROUND_HUMAN_PLAY };
}

const char *
tf_judge_describe (TfJudgeChoice choice)
{
  if (choice.ground == TF_GROUND_EXACT)
    return choice.judge == TF_JUDGE_COACH ? _ ("Judged exactly, against perfect play for the goal.")
                                          : _ ("Judged exactly, against perfect play for score.");
  if (choice.judge == TF_JUDGE_COACH)
    return _ ("Judged by the coach, which supposes sound human play.");

  switch (choice.ground) {
  case TF_GROUND_EXPERT_TILE:
    return _ ("Judged by the solver, because this is an expert’s game.");
  case TF_GROUND_SOLVER_PLAY:
    return _ ("Judged by the solver, because the play is at its level.");
  case TF_GROUND_NO_COACH:
    return _ ("Judged by the solver, because this game has no coach.");
  default:
    return _ ("Judged by the solver, which supposes superhuman play.");
  }
}
