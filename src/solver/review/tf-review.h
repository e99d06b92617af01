#pragma once

#include "tf-verdict.h"

/* Judges every turn of a game on worker threads, from the first to the last. Call it from one
 * thread only. */
typedef struct TfReview TfReview;

/* Returns at once; the workers load what they need. They work on a copy of the record, turns that
 * were undone included. */
TfReview *tf_review_start (const TfRecord *record, TfLevel level);

/* Both have the workers stop after the turn that they are on, and neither waits for that. */
void tf_review_cancel (TfReview *self);
void tf_review_free (TfReview *self);

/* Returns how many verdicts are ready, without waiting. The review is done when that is the length
 * of the record. */
guint tf_review_poll (TfReview *self);

/* Polls once the workers have finished or stopped. Not for a main loop. */
guint tf_review_wait (TfReview *self);

/* One for each turn. Read only those that a poll has counted; they never change or move. */
const TfVerdict *tf_review_get_verdicts (const TfReview *self);

/* Why the verdicts are weaker than they could be, or NULL. Ask once a poll has counted one. */
const char *tf_review_get_warning (TfReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfReview, tf_review_free)
