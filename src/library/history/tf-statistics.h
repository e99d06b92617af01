#pragma once

#include "tf-catalogue.h"
#include "tf-game-filter.h"
#include "tf-trend.h"

/* One kind of fault, in the reviewed games. */
typedef struct {
  TfFault fault;
  guint count;
  /* Of TfSample, oldest first: how many a game had for each thousand moves. */
  GArray *rates;
} TfHabit;

/* What the results of some games of one variant add up to. There is at least one game. One that is
 * unfinished is neither a win nor a loss. */
typedef struct {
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

/* The filter must name the rules and the size. Gives NULL if it finds no game. */
TfStatistics *tf_statistics_new (const TfCatalogue *catalogue, const TfGameFilter *filter);
void tf_statistics_free (TfStatistics *self);

/* Gives the variant itself if it has games that count, or else that of the latest one, if any. */
TfVariant tf_statistics_suggest_variant (const TfCatalogue *catalogue, TfVariant wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfStatistics, tf_statistics_free)
