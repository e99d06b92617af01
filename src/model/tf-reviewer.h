#pragma once

#include "tf-conclusion.h"
#include "tf-puzzle.h"

/* The review of one game, which fills in from the first turn to the last while worker threads
 * judge it. Dropping it stops them.
 *
 * Signals:
 *
 *   progressed                 more turns are judged; the last time, all are
 *   warning (const char *why)  trained weights cannot be used, or a table cannot be cached
 */
#define TF_TYPE_REVIEWER (tf_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewer, tf_reviewer, TF, REVIEWER, GObject)

/* Reviews the game up to its cursor. With no judge named, it picks the one that fits the game. */
TfReviewer *tf_reviewer_new (const TfRecord *record, const TfJudge *judge);

/* The game as it is reviewed, without any undone turns. */
const TfRecord *tf_reviewer_get_record (TfReviewer *self);
guint tf_reviewer_count_judged (TfReviewer *self);
gboolean tf_reviewer_is_done (TfReviewer *self);

/* While a small board is being solved first, how far that has come, and otherwise 0. */
double tf_reviewer_get_solving (TfReviewer *self);

/* NULL until a turn is judged. */
const TfJudgeChoice *tf_reviewer_get_judge (TfReviewer *self);

/* One for each turn that is judged. */
const TfMark *tf_reviewer_get_marks (TfReviewer *self);
const TfConclusion *tf_reviewer_get_conclusion (TfReviewer *self);

/* The verdict on the move made from the position at this turn, or NULL while there is none. It
 * takes as long as a hint, and lasts until another is asked for. */
const TfVerdict *tf_reviewer_get_verdict (TfReviewer *self, guint turn);

/* Finds the next mistake or blunder, or for a step of -1 the one before, going round at the ends of
 * the game. Where there is none it returns the turn. */
guint tf_reviewer_find_mistake (TfReviewer *self, guint turn, int step);

/* Returns a TfPuzzle for each mistake and blunder of the game with that id, in the order of play.
 */
GArray *tf_reviewer_list_mistakes (TfReviewer *self, TfGameId id);
