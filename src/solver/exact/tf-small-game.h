#pragma once

#include "tf-aspect.h"

/* A rule set on a board of up to nine cells, as tables that the game's own rules have filled in.
 * It never changes, so threads may share it. A size and its transpose are the same game. */
typedef struct TfSmallGame TfSmallGame;

/* A position is a board after the slide, before its new tiles, turned so that the push was to the
 * left. Its layer is half the sum of its tiles, which every move raises. Within a layer it has a
 * key, which it shares only with its mirror image. */
typedef guint32 TfKey;

#define TF_NO_KEY G_MAXUINT32

/* What perfect play makes of a position. Each is the best there is, so they are different plays. */
typedef struct {
  /* The mean of the points still to come or, where the highest tile is the score, of that tile. */
  float score;
  /* Of the goal or, once that is made, of the next tile. */
  float chance;
} TfWorth;

/* A legal move. */
typedef struct {
  TfKey key;
  float points;
  gboolean makes_goal;
  /* Of the position that it leads to. The caller fills this in. */
  TfWorth worth;
} TfStep;

/* One way for the new tiles to fall, and the moves that there are then. */
typedef struct {
  double chance;
  guint layer;
  /* The score if there is no move. */
  float last_score;
  guint n_steps;
  TfStep steps[TF_N_DIRECTIONS];
} TfFork;

typedef struct {
  guint count;
  TfFork forks[TF_MAX_FORKS];
} TfForks;

TfSmallGame *tf_small_game_new (const TfRules *rules, TfSize size);
void tf_small_game_free (TfSmallGame *self);

const TfRules *tf_small_game_get_rules (const TfSmallGame *self);
TfSize tf_small_game_get_size (const TfSmallGame *self);

/* No dealt game gets to this layer. */
guint tf_small_game_count_layers (const TfSmallGame *self);

/* The most layers that one move climbs. */
guint tf_small_game_get_stride (const TfSmallGame *self);

/* Differs between games that play differently. */
guint64 tf_small_game_get_fingerprint (const TfSmallGame *self);

/* Returns FALSE if the tiles are too large for a key, or play could make them so. */
gboolean tf_small_game_find_layer (const TfBoard *board, guint *layer);

/* For a board that has a layer. Returns FALSE if the push is no move. */
gboolean tf_small_game_push (const TfSmallGame *self, const TfBoard *board, TfDirection direction,
                             TfStep *step);

/* Lists all that can follow a position. */
void tf_small_game_expand (const TfSmallGame *self, guint layer, TfKey key, TfForks *forks);

/* What a move is worth, and what a position is, once the steps have their worths. */
static inline TfWorth
tf_step_weigh (const TfStep *step)
{
  return (TfWorth){ step->points + step->worth.score, step->makes_goal ? 1 : step->worth.chance };
}

TfWorth tf_forks_weigh (const TfForks *forks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TfSmallGame, tf_small_game_free)
