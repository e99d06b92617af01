#pragma once

#include "tf-judge.h"
#include "tf-reason.h"

/* The least fall in the chance of the goal that makes a move a mistake, or a tile a setback. */
#define TF_SETBACK 0.015F

typedef enum {
  /* Not judged yet. */
  TF_GRADE_PENDING,
  /* The search cannot support a grade; show neither it nor the loss. */
  TF_GRADE_UNGRADED,
  /* No move there could lose, as far as the search looked; there is no loss. */
  TF_GRADE_SAFE,
  TF_GRADE_FORCED,
  /* From here on the grades count, and go from better to worse. */
  TF_GRADE_BEST,
  TF_GRADE_GOOD,
  TF_GRADE_INACCURACY,
  TF_GRADE_MISTAKE,
  TF_GRADE_BLUNDER,
} TfGrade;

#define TF_N_GRADES 9

/* What accuracy is made of, for a move or summed over many. */
typedef struct {
  /* What the worst move would have given away, and what the move played did. */
  double stake;
  double given;
} TfStakes;

typedef struct {
  /* The better move comes first. Under the coach, and for an estimate, this is the hint. */
  TfAdvice advice;
  /* The solver stands in on a board that the coach does not know. */
  TfJudge judge;
  /* From 0 to 1. For the coach, how much lower the chance is than after the first move; for the
   * solver, the share of that move's outlook that was given away. */
  float loss;
  TfGrade grade;
  /* Has no fault unless the move is an inaccuracy or worse. */
  TfReason reason;
  TfStakes stakes;
} TfVerdict;

/* The grade in lower-case English, for programs to read. */
const char *tf_grade_id (TfGrade grade);
TfGrade tf_grade_for_loss (TfJudge judge, float loss);

/* The part of tf_review_judge() that grades a legal move by the solver's advice from a table. */
TfVerdict tf_verdict_from_table (const TfAdvice *advice, TfJudge judge, const TfRules *rules,
                                 const TfBoard *board, TfDirection played);

/* Grades a legal move, in the time of one hint. Reviews have no other way to, so practice, lessons
 * and warnings that call this agree with them. The coach must have been prepared. */
TfVerdict tf_review_judge (TfCoach *coach, TfJudge judge, const TfRules *rules,
                           const TfBoard *board, TfDirection played, TfLevel level);
