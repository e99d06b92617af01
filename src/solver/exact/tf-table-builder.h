#pragma once

#include "tf-table.h"

/* Is told how far some work has come, from 0 to 1, and returns FALSE to give it up. */
typedef gboolean (*TfPatienceFunc) (double fraction, gpointer user_data);

/* Solves a game on all cores. The function, if any, is called on this thread every few
 * milliseconds. Returns NULL if that gave up. The table is the same on every machine. */
TfTable *tf_table_build (const TfSmallGame *game, TfPatienceFunc progress, gpointer user_data);
