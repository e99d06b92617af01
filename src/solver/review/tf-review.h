#pragma once

#include "tf-verdict.h"

/* Judges every turn of a game on worker threads, from the first to the last. Call it from one
 * thread only. */
typedef struct TfReview TfReview;

/* Works on a copy of the record, turns that were undone included. The network may be NULL. */
TfReview *tf_review_start (const TfRecord *record, TfNetwork *network, TfLevel level);

/* Stops the workers, which takes no longer than one hint. */
void tf_review_free (TfReview *self);

/* Returns how many verdicts are ready, without waiting. The review is done when that is the length
 * of the record. */
guint tf_review_poll (TfReview *self);

/* One for each turn. Read only those that a poll has counted; they never change or move. */
const TfVerdict *tf_review_get_verdicts (const TfReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfReview, tf_review_free)
