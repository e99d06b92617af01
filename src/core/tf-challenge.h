#pragma once

#include "tf-record.h"

/* The daily challenge: one Classic 4x4 game for each date. Its seed is the date in digits, like
 * 20270102, so that seeds are in the order of their days. */

guint64 tf_challenge_seed (GDateTime *day);
guint64 tf_challenge_seed_today (void);

/* The seed must be a date. A day that the other month lacks becomes its last. */
guint64 tf_challenge_add_days (guint64 seed, int days);
guint64 tf_challenge_add_months (guint64 seed, int months);

/* Returns the start of that day in UTC, or NULL if the seed is no date. */
GDateTime *tf_challenge_date (guint64 seed);

/* Whether the seed is a date that has come. */
gboolean tf_challenge_is_due (guint64 seed, guint64 today);

TfRecord *tf_challenge_deal (guint64 seed, guint64 today);

gboolean tf_challenge_is (const TfRecord *record);

/* Makes a challenge late if it has waited, since an earlier day, for the move just made. */
void tf_challenge_note_first_move (TfRecord *record);

/* Only a challenge whose first move was made on its own day does. */
gboolean tf_challenge_counts_for_streak (const TfRecord *record);
