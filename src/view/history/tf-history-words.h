#pragma once

#include "tf-history-item.h"

/* What the history says of a game. Each is facts with dots between them. */

/* Of the group that the entry begins: "Today · 3 games", or "Classic 4×4 · 120 games". */
char *tf_history_words_heading (const TfHistoryEntry *entry);

/* "1,448 · Classic 4×4", after its rank if it has one. */
char *tf_history_words_title (const TfHistoryEntry *entry);

/* "at 14:05 · 148 moves · 2:31". A ranking has the date in place of the time. */
char *tf_history_words_figures (const TfHistoryEntry *entry);

/* "Finished · 1 undo · Accuracy 87%". */
char *tf_history_words_state (const TfHistoryEntry *entry);
