#pragma once

#include "tf-mark.h"

#define TF_MAX_TURNING_POINTS 5

/* What a review comes to. It starts as zeros, and grows a batch of turns at a time. */
typedef struct {
  /* The turns that it covers. */
  guint n_turns;
  guint counts[TF_N_GRADES];

  /* Whether every move with a choice was safe, and the game was not lost. */
  gboolean calm;

  /* FALSE where nothing was at risk, or too many moves are ungraded for a figure to mean much. */
  gboolean has_accuracy;
  /* From 0 to 1, on one scale for both judges. */
  double accuracy;

  /* The worst mistakes, as indices of turns, in the order of play. If there are any, the game
   * turned at the worst of all. */
  guint n_turning_points;
  guint turning_points[TF_MAX_TURNING_POINTS];
  guint turned_at;

  /* The mistakes and blunders with each fault, and the fault whose losses add up to most. */
  guint fault_counts[TF_N_FAULTS];
  TfFault habit;

  /* The falls in the chance of the goal that were setbacks, added up. Under the coach, if there was
   * any, luck is the share of them that came from new tiles. */
  double fall_from_moves;
  double fall_from_tiles;
  gboolean has_luck;
  double luck;

  /* Private. */
  TfStakes stakes;
  double fault_losses[TF_N_FAULTS];
  guint n_settled;
} TfConclusion;

/* Takes in the marks from n_turns up to the count, whose stakes are given, of a game of that
 * length. The time follows the number of new marks. */
void tf_conclusion_extend (TfConclusion *self, TfJudge judge, const TfMark *marks, guint count,
                           guint length, TfStakes stakes);

/* The accuracy, whether or not the game has one to show. */
double tf_conclusion_measure_accuracy (const TfConclusion *self);

/* Translated sentences with no full stop, or NULL where there is no safe move, no habit or no luck
 * to tell of. */
char *tf_conclusion_describe_calm (const TfConclusion *self);
char *tf_conclusion_describe_habit (const TfConclusion *self);
char *tf_conclusion_describe_luck (const TfConclusion *self);

/* Whether the record's last turn ended the game with a tile that was unlikely to. If so, gives the
 * chance that the move had of ending it. */
gboolean tf_review_find_bad_luck (const TfRecord *record, double *chance);
