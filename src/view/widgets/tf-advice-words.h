#pragma once

#include "tf-verdict.h"

/* Hints and verdicts in the player's language. */

/* One of the moves: its chance of the goal or, where there is none, its outlook as a share of
 * the best one. */
char *tf_advice_words_figure (const TfAdvice *advice, const TfRatedMove *move);

/* "Left 64%". */
char *tf_advice_words_move (TfDirection direction, const char *figure);

/* "2048: 64% · Keeps 512 in its corner", or from a table "Exact chance of 512: 73% · …". */
char *tf_advice_words_hint (const TfAdvice *hint, const TfReason *reason);

/* The same to be spoken, with every move. */
char *tf_advice_words_spoken_hint (const TfAdvice *hint, const TfReason *reason);

/* "2048: 19% instead of 45%", or "Loss: 12.5%" from the solver. */
char *tf_advice_words_cost (const TfVerdict *verdict, TfDirection played);
