#pragma once

#include "tf-record.h"
#include "tf-solver.h"

/* The level at which the grades were checked. */
#define TF_REVIEW_LEVEL TF_LEVEL_NORMAL

#define TF_MAX_TURNING_POINTS 5

typedef enum {
  /* Not judged yet. */
  TF_GRADE_PENDING,
  /* The search cannot support a grade; show neither it nor the loss. */
  TF_GRADE_UNGRADED,
  TF_GRADE_FORCED,
  /* From here on the grades count, and go from better to worse. */
  TF_GRADE_BEST,
  TF_GRADE_GOOD,
  TF_GRADE_INACCURACY,
  TF_GRADE_MISTAKE,
  TF_GRADE_BLUNDER,
} TfGrade;

#define TF_N_GRADES 8

typedef struct {
  TfAdvice advice;
  /* The share of the best move's outlook that the move gave away, from 0 to 1. */
  float loss;
  TfGrade grade;
} TfVerdict;

typedef struct {
  guint counts[TF_N_GRADES];
  /* FALSE where too few of the moves have a grade for a figure to mean anything. */
  gboolean has_accuracy;
  /* From 0 to 1: the share of the outlook that a hundred of the game's average moves keep. */
  double accuracy;
  /* The worst mistakes, as indices of verdicts, in the order of play. */
  guint n_turning_points;
  guint turning_points[TF_MAX_TURNING_POINTS];
} TfReviewSummary;

/* The grade in lower-case English, for programs to read. */
const char *tf_grade_id (TfGrade grade);
TfGrade tf_grade_for_loss (float loss);

/* Both judge a legal move: the first by advice that is at hand, the second by a new search. */
TfVerdict tf_review_grade (const TfAdvice *advice, TfDirection played);
TfVerdict tf_review_judge (TfSolver *solver, const TfRules *rules, const TfBoard *board,
                           TfDirection played, TfLevel level);

/* Pending verdicts are counted as such, and otherwise passed over. */
TfReviewSummary tf_review_summarise (const TfVerdict *verdicts, guint count);

/* Whether the record's last turn ended the game with a tile that was unlikely to. If so, gives the
 * chance that the move had of ending it. */
gboolean tf_review_find_bad_luck (const TfRecord *record, double *chance);
