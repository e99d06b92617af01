#pragma once

#include "tf-record.h"
#include "tf-solver.h"

/* The games to play. Each is set up like the first, with a seed one higher than the last one's. */
typedef struct {
  const TfRecord *first;
  TfLevel level;
  guint n_games;
  guint most_moves;
  guint n_threads;
} TfSchedule;

typedef struct {
  TfRecord *record;
  double cpu_ms;
} TfResult;

/* Has the solver play games on worker threads, and hands them over in order. */
typedef struct TfTournament TfTournament;

/* What the schedule points to must outlive the tournament. */
TfTournament *tf_tournament_start (const TfSchedule *schedule);

/* Abandons the games that are not over. */
void tf_tournament_free (TfTournament *self);

/* Returns the next game, or NULL if that is not over after a short wait. */
TfResult *tf_tournament_take (TfTournament *self);

/* In all games so far, over or not. */
gsize tf_tournament_count_moves (TfTournament *self);

void tf_result_free (TfResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfTournament, tf_tournament_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfResult, tf_result_free)
