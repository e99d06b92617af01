#pragma once

#include "tf-record.h"

/* The daily challenge: one Classic 4x4 game for each date. Its seed is the date in digits, like
 * 20270102, so that seeds are in the order of their days. */

guint64 tf_challenge_seed (GDateTime *day);
guint64 tf_challenge_seed_today (void);
guint64 tf_challenge_seed_before (guint64 seed);

/* Returns the start of that day in UTC, or NULL if the seed is no date. */
GDateTime *tf_challenge_date (guint64 seed);

TfRecord *tf_challenge_deal (guint64 seed);

gboolean tf_challenge_counts_for_streak (const TfRecord *record);
