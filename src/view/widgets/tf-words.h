#pragma once

#include "tf-record.h"

/* The game's things in the player's language. */

const char *tf_words_direction (TfDirection direction);

/* "16" or "Empty". */
char *tf_words_tile (TfRank rank);

/* "Row 1: 16, Empty, 2." Rows count from 0. */
char *tf_words_row (const TfBoard *board, guint row);
char *tf_words_board (const TfBoard *board);

/* "Classic 4×4". */
char *tf_words_variant (TfVariant variant);

/* Two facts on one line. */
char *tf_words_join (const char *first, const char *second);

/* "8, 32". The items end with NULL. */
char *tf_words_list (const char *const *items);

/* Adds what is said as a sentence, with a full stop unless it has its own ending. Each fact from
 * tf_words_join() becomes a sentence of its own. */
void tf_words_add_sentence (GString *text, const char *said);

/* Adds "Score: 128." */
void tf_words_add_figure (GString *text, const char *name, const char *figure);

/* A share from 0 to 1, as a percentage. */
char *tf_words_percent (double share, int decimals);

/* "1,024 games". */
char *tf_words_games (guint count);

/* "Accuracy 87%". */
char *tf_words_accuracy (double accuracy);

/* Empty for a time outside the calendar, which a file may hold. */
char *tf_words_date (gint64 unix_time);

/* A sentence if an unlikely tile ended the game, with no full stop, and otherwise NULL. */
char *tf_words_luck (const TfRecord *record);
