#pragma once

#include "tf-conclusion.h"

/* Judges every turn of a game on worker threads, from the first to the last. Call it from one
 * thread only. */
typedef struct TfReview TfReview;

/* Both return at once; the workers load what they need, and solve a small board. They work on a
 * copy of the record, turns that were undone included. The first picks the judge that fits the
 * game. */
TfReview *tf_review_start (const TfRecord *record, TfLevel level);
TfReview *tf_review_start_with_judge (const TfRecord *record, TfLevel level, TfJudge judge);

/* Both have the workers stop after the turn that they are on, and neither waits for that. */
void tf_review_cancel (TfReview *self);
void tf_review_free (TfReview *self);

/* Returns how many turns are judged, without waiting, and brings the conclusion up to them. The
 * review is done when that is the length of the record. */
guint tf_review_poll (TfReview *self);

/* While the workers wait for the board to be solved, how far that has come, and otherwise 0. */
double tf_review_get_solving (TfReview *self);

/* Polls once the workers have finished or stopped. Not for a main loop. */
guint tf_review_wait (TfReview *self);

/* One for each turn. Read only those that a poll has counted; they never change or move. */
const TfMark *tf_review_get_marks (const TfReview *self);
const TfConclusion *tf_review_get_conclusion (const TfReview *self);

/* Ask the rest only once a poll has counted a turn. */

TfJudgeChoice tf_review_get_judge (const TfReview *self);

/* Why the verdicts are weaker than they could be, or the next will be slow to come, or NULL. */
const char *tf_review_get_warning (TfReview *self);

/* Works out the whole verdict behind a turn's mark again, in the time of one hint. */
TfVerdict tf_review_get_verdict (TfReview *self, guint turn);

/* The same for any legal move on that turn's board, as if it had been played. */
TfVerdict tf_review_try_move (TfReview *self, guint turn, TfDirection direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfReview, tf_review_free)
