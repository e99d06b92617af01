#pragma once

#include "tf-verdict.h"

#include <gio/gio.h>

/* The review of one game, which fills in from the first turn to the last while worker threads
 * judge it. Dropping it stops them.
 *
 * Signals:
 *
 *   progressed                 more verdicts are ready; the last time, all are
 *   warning (const char *why)  the trained network cannot be used, so fewer moves get a grade
 */
#define TF_TYPE_REVIEWER (tf_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (TfReviewer, tf_reviewer, TF, REVIEWER, GObject)

/* Takes the record. */
TfReviewer *tf_reviewer_new (TfRecord *record);

const TfRecord *tf_reviewer_get_record (TfReviewer *self);
guint tf_reviewer_count_judged (TfReviewer *self);
gboolean tf_reviewer_is_done (TfReviewer *self);

/* The verdict on the move made from the position at this turn, or NULL while there is none. */
const TfVerdict *tf_reviewer_get_verdict (TfReviewer *self, guint turn);
const TfReviewSummary *tf_reviewer_get_summary (TfReviewer *self);

/* Finds the next mistake or blunder, or for a step of -1 the one before, going round at the ends of
 * the game. Where there is none it returns the turn. */
guint tf_reviewer_find_mistake (TfReviewer *self, guint turn, int step);
