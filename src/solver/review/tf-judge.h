#pragma once

#include "tf-coach.h"
#include "tf-record.h"

/* The level at which the grades were checked. */
#define TF_REVIEW_LEVEL TF_LEVEL_NORMAL

typedef enum {
  /* Grades by the chance that a sound human player makes the next goal. */
  TF_JUDGE_COACH,
  /* Grades by how long the game would last with superhuman play. */
  TF_JUDGE_SOLVER,
} TfJudge;

#define TF_N_JUDGES 2

/* Why a game has the judge that it has. */
typedef enum {
  TF_GROUND_HUMAN_PLAY,
  TF_GROUND_EXPERT_TILE,
  TF_GROUND_SOLVER_PLAY,
  /* Only the solver can judge it, so there is nothing to switch to. */
  TF_GROUND_NO_COACH,
  TF_GROUND_ASKED,
  /* A table has the true values, for either judge. */
  TF_GROUND_EXACT,
} TfGround;

typedef struct {
  TfJudge judge;
  TfGround ground;
} TfJudgeChoice;

/* "coach" or "solver", for programs to read and store. */
const char *tf_judge_id (TfJudge judge);
gboolean tf_judge_parse (const char *text, TfJudge *judge, GError **error);

/* Picks the judge that fits the game's level of play, or the one asked for if that is not NULL and
 * can judge it. The coach must have been prepared. Takes as long as a hundred hints at most. */
TfJudgeChoice tf_judge_choose (TfCoach *coach, const TfRecord *record, const TfJudge *asked);

/* A translated sentence that says who judges, and why. */
const char *tf_judge_describe (TfJudgeChoice choice);
