#pragma once

#include "tf-table-builder.h"

/* Where the tables come from: memory, the user's cache folder, or the builder. A table then lasts
 * as long as the program. Any thread may call these, for any game. */

/* Whether such a board is small enough to have a table. */
gboolean tf_exact_covers (TfSize size);

/* Returns the table if it can be had in milliseconds, and otherwise NULL. It looks in the cache
 * only once. */
const TfTable *tf_exact_find (const TfRules *rules, TfSize size);

/* Whether the game has a table that may take seconds to get. Touches no file, and never waits. */
gboolean tf_exact_is_awaited (const TfRules *rules, TfSize size);

/* Blocks until tf_exact_find() gives the table, if the game has one, or until the function gives
 * up, which it is asked many times a second. All who wait share one build, which stops when the
 * last has left. If the table could not be cached, one of those who pass a warning gets a
 * translated one. */
void tf_exact_await (const TfRules *rules, TfSize size, TfPatienceFunc progress, gpointer user_data,
                     GError **warning);
