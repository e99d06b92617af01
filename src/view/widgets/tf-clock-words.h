#pragma once

#include "tf-splits.h"

/* Times in the player's language. Like a stopwatch, they round down. */

/* "1:23" or "1:02:03". */
char *tf_clock_words_time (guint64 ms);

/* "1:23.4". */
char *tf_clock_words_exact_time (guint64 ms);

/* "2.4 moves a second". */
char *tf_clock_words_rate (guint moves, guint64 ms);

/* "512 in 1:23.4". */
char *tf_clock_words_split (const TfSplit *split);

/* "3.2 s ahead" or "1:05.0 behind". */
char *tf_clock_words_lead (guint64 ms, guint64 best_ms);

/* The time and the rate, as sentences. */
char *tf_clock_words_spoken (guint moves, guint64 ms);
