#pragma once

#include "tf-library.h"

typedef enum {
  TF_STATISTICS_ALL_GAMES,
  TF_STATISTICS_WITHOUT_HELP,
} TfStatisticsScope;

typedef struct {
  /* Unix time, in seconds. */
  gint64 time;
  double value;
} TfSample;

/* One kind of fault, in the reviewed games. */
typedef struct {
  TfFault fault;
  guint count;
  /* Of TfSample, oldest first: how many a game had for each thousand moves. */
  GArray *rates;
} TfHabit;

/* What the player's own moves achieved in the games of one variant, or what they did before any
 * help. There is at least one game. One that is unfinished is neither a win nor a loss. */
typedef struct {
  TfVariant variant;
  guint games;
  guint wins;
  guint losses;
  guint64 best;
  double mean;
  /* Of TfSample, oldest first: one for each game, and one from 0 to 1 for each reviewed game. */
  GArray *scores;
  GArray *accuracies;
  /* The commonest first. */
  TfHabit habits[TF_N_FAULTS];
  /* How many games have a highest tile of each rank. */
  guint highest_tiles[TF_MAX_RANK + 1];
} TfStatistics;

/* Gives an array that owns a TfStatistics for each variant with games, by rules and then by size.
 */
void tf_statistics_query_async (TfLibrary *library, TfStatisticsScope scope,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer user_data);
GPtrArray *tf_statistics_query_finish (TfLibrary *library, GAsyncResult *result, GError **error);
