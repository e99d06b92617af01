#pragma once

#include "tf-summary.h"

/* Days and their challenges in the player's language. A game is NULL for a day without a move. */

/* "January 2027". */
char *tf_daily_words_month (guint64 seed);

/* "Monday, January 4". */
char *tf_daily_words_day (guint64 seed);

/* "Not played", "Unfinished" or "Game Over". */
const char *tf_daily_words_state (const TfSummary *game);

/* "Score 5,228 · Tile 512 · With help". */
char *tf_daily_words_result (const TfSummary *game);
