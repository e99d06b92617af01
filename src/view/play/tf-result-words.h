#pragma once

#include "tf-record.h"

/* What a game has achieved, in sentences. */

char *tf_result_words_reached (TfRank tile);
char *tf_result_words_first_tile (const TfRecord *record, TfRank tile);

/* The highest tile and the score. */
char *tf_result_words_end (const TfPosition *position, gboolean new_best);
