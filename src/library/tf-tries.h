#pragma once

#include "tf-library.h"

typedef struct {
  guint tries;
  /* How many of them made the goal. */
  guint made;
} TfTally;

/* Counts the earlier tries at the current game's position: the other games of the history that
 * were set or typed with its rules and first board, and have a move. */
void tf_tries_count_async (TfLibrary *library, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
gboolean tf_tries_count_finish (TfLibrary *library, GAsyncResult *result, TfTally *tally,
                                GError **error);

/* Adds a try to a tally, if it is decided: it has made its goal, or is over. */
TfTally tf_tally_with (TfTally tally, const TfRecord *record);
