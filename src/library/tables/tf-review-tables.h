#pragma once

#include "tf-conclusion.h"
#include "tf-puzzle.h"
#include "tf-sql.h"
#include "tf-summary.h"

/* What reviews have found: a row for each game, and one for each mistake to practise. */

TfEdit tf_review_table_set (TfGameId id, const TfPosition *end, TfJudge judge,
                            const TfConclusion *conclusion);

/* Reads the columns accuracy, judge and faults, which begin at the given one and may be NULL. */
void tf_review_table_get (sqlite3_stmt *row, int first_column, TfSummary *summary);

/* One that is there already keeps its place in the schedule. */
TfEdit tf_mistake_table_add (const TfPuzzle *mistake);

/* Times are Unix times, in seconds. */
TfEdit tf_mistake_table_note_answer (const TfPuzzle *mistake, gboolean right, gint64 now);

typedef struct {
  gint64 now;
  guint most;
  /* Of TfPuzzle: the first so many that are due. */
  GArray *puzzles;
  gint64 n_due;
} TfDueMistakes;

gboolean tf_mistake_table_read_due (sqlite3 *db, TfDueMistakes *due, GError **error);
